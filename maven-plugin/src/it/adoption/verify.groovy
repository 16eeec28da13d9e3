import groovy.json.JsonSlurper

def findings = { name ->
  new JsonSlurper().parse(new File(basedir, name)).runs[0].results.collect {
    it.ruleId + " " + it.locations[0].physicalLocation.artifactLocation.uri
  }.sort()
}
def log = new File(basedir, "build.log").text

def first = findings("target/first.sarif")
assert first.size() == 3
assert first[0] ==~ /lock-order (service|tool).*/
assert first[1] == "null-dereference library/src/main/java/example/Banner.java"
assert first[2] == "null-dereference service/src/main/java/example/Greeting.java"
def greeting = new File(basedir, "service/src/main/java/example/Greeting.java").canonicalPath
assert log.count("[ERROR] $greeting:[6,12] ") == 1
assert log.contains("Pathwise has 3 findings in the whole build")

assert new File(basedir, "pathwise-baseline.txt").text.contains("Greeting")
assert findings("target/accepted.sarif") == []

assert findings("target/pathwise/pathwise.sarif") ==
    ["null-dereference tool/target/generated-sources/templates/example/Planted.java"]
assert new File(basedir, "target/pathwise/pathwise.html").text.contains("Planted")
assert !new File(basedir, "service/target/pathwise").exists()
assert log.count("] Scanned ") == 4
