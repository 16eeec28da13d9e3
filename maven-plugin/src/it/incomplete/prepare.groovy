// Makes this folder the repository root, which reported paths start from.
assert new File(basedir, ".git").mkdirs()

def resources = new File(basedir, "src/main/resources/example")
assert resources.mkdirs()
new File(resources, "Damaged.class").text = "not a class"
new File(resources, "TooNew.class").bytes = "cafebabe00000090000100000000000000000000".decodeHex()
return true
