// A null default travels through overloads to a method that uses it.
package nullness;

import java.util.Locale;

public class HandedDown {
    public String render(String text) {
        return render(text, null); // expect: null-dereference
    }

    public String render(String text, Locale locale) {
        return layOut(text, locale, 80);
    }

    public String renderPlain(String text) {
        return layOut(text, null, 0);
    }

    private String layOut(String text, Locale locale, int width) {
        return width == 0 ? text : heading(locale) + text;
    }

    private String heading(Locale locale) {
        return "[" + locale.getLanguage() + "] ";
    }
}
