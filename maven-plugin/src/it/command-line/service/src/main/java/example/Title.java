package example;

import org.apache.commons.lang3.LocaleUtils;

public class Title {
  public int width() {
    Object locale = LocaleUtils.toLocale((String) null);
    return locale.toString().length();
  }
}
