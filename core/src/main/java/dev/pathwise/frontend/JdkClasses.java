package dev.pathwise.frontend;

import dev.pathwise.ir.Types;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The class files of the JDK that Pathwise runs on. */
final class JdkClasses {
  static final String ORIGIN = "jrt:/";

  private final Map<String, ModuleReference> moduleOfPackage = new HashMap<>();

  JdkClasses() {
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      for (String name : module.descriptor().packages()) {
        moduleOfPackage.put(name.replace('.', '/'), module);
      }
    }
  }

  /** The bytes of a class, or null if the JDK has none of that name. */
  byte @Nullable [] read(String name) {
    ModuleReference module = moduleOfPackage.get(Types.packageName(name));
    if (module == null) {
      return null;
    }
    try (ModuleReader reader = module.open();
        InputStream in = reader.open(name + ".class").orElse(null)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + name + " from the running JDK", e);
    }
  }
}
