import groovy.json.JsonSlurper

def results = new JsonSlurper().parse(new File(basedir, "target/pathwise/pathwise.sarif")).runs[0].results
assert results*.ruleId == ["open-transaction"]
assert results[0].locations[0].physicalLocation.region.startLine == 8
