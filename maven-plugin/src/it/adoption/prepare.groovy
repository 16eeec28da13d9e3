// Makes this folder the repository root, which reported paths start from.
assert new File(basedir, ".git").mkdirs()
