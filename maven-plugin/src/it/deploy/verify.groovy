def log = new File(basedir, "build.log").text

assert new File(basedir, "one-by-one/example/library/1/library-1.jar").exists()
assert !new File(basedir, "one-by-one/example/service").exists()
assert log.contains("Pathwise has 1 finding in the modules built so far, and stops the deployment")

assert !new File(basedir, "at-end").exists()
assert log.contains("Pathwise has 1 finding in the whole build")
