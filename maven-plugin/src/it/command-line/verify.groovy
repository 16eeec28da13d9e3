import groovy.json.JsonSlurper

def findings = { name ->
  new JsonSlurper().parse(new File(basedir, name)).runs[0].results.collect {
    it.ruleId + " " + it.locations[0].physicalLocation.artifactLocation.uri
  }.sort()
}

assert findings("target/pathwise/pathwise.sarif") == [
    "null-dereference service/src/main/java/example/Title.java",
    "null-dereference service/src/test/java/example/GreetingCheck.java"]
assert new JsonSlurper().parse(new File(basedir, "target/quality.json")).size() == 2
assert new File(basedir, "build.log").text =~ /\[WARNING\] .*Title.java:\[8,12\] /
