@echo off
rem Runs Pathwise.
rem   JAVA_HOME      the Java to use, 17 or later; otherwise the one on PATH
rem   PATHWISE_OPTS  JVM options, which override those below
setlocal
set "PATHWISE_JAVA=java.exe"
if defined JAVA_HOME set "PATHWISE_JAVA=%JAVA_HOME%\bin\java.exe"
"%PATHWISE_JAVA%" -fullversion >nul 2>&1
if errorlevel 1 goto nojava

"%PATHWISE_JAVA%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:MaxRAMPercentage=60 -Xshare:auto -Xlog:disable ^
  -XX:+UseParallelGC -XX:MaxNewSize=64m %PATHWISE_OPTS% -jar "%~dp0..\lib\pathwise.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo pathwise: error: no Java found: install Java 17 or later, or set JAVA_HOME 1>&2
exit /b 2
