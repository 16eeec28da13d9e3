// A helper may be given one object under two names, directly or through a field.
package nullness;

public class AliasedArguments {
    static class Link {
        Link next;
        String label;
    }

    private static void append(Link tail, Link link) {
        tail.next.next = link;
    }

    private static String relabel(Link before, Link link) {
        before.next.label = "moved";
        return link.label;
    }

    public void ringOfOne() {
        Link only = new Link();
        append(only, only); // expect: null-dereference
    }

    public int writtenThroughNeighbour() {
        Link first = new Link();
        first.next = new Link();
        return relabel(first, first.next).length();
    }
}
