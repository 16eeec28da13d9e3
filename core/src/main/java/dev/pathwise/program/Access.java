package dev.pathwise.program;

/** The access flags of the class file format. */
final class Access {
  static final int PUBLIC = 0x1;
  static final int PRIVATE = 0x2;
  static final int PROTECTED = 0x4;
  static final int STATIC = 0x8;
  static final int FINAL = 0x10;
  static final int SYNCHRONIZED = 0x20;
  static final int VOLATILE = 0x40;
  static final int BRIDGE = 0x40;
  static final int TRANSIENT = 0x80;
  static final int VARARGS = 0x80;
  static final int NATIVE = 0x100;
  static final int INTERFACE = 0x200;
  static final int ABSTRACT = 0x400;
  static final int SYNTHETIC = 0x1000;
  static final int ENUM = 0x4000;

  private Access() {}
}
