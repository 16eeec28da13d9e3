package org.owasp.encoder;

public final class Encode {
    public static native String forHtml(String text);
}
