import groovy.json.JsonSlurper

def run = { name -> new JsonSlurper().parse(new File(basedir, name)).runs[0] }
def errors = { name ->
  run(name).invocations[0].toolExecutionNotifications.findAll { it.level == "error" }
}
def log = new File(basedir, "build.log").text

assert run("target/incomplete.sarif").results*.ruleId == ["null-dereference"]
assert errors("target/incomplete.sarif").size() == 3
assert log =~ /\[ERROR\] .*Damaged/
assert log =~ /\[ERROR\] .*TooNew.*Java 100/
assert log =~ /\[ERROR\] .*example.FailingChecker failed in example.Odd/
assert log.count("Pathwise could not analyse all the code") == 1

assert log =~ /\[ERROR\] .*cannot write .*report.html/
assert log =~ /\[ERROR\] .*ran out of memory.*MAVEN_OPTS=-Xmx/

// The last two builds left the report of the one that passed.
assert log.count("] Scanned ") == 2
assert run("target/pathwise/pathwise.sarif").results*.ruleId == ["null-dereference"]
assert errors("target/pathwise/pathwise.sarif") == []
