// A separator that is not found gives -1, which substring rejects as a start or an end.
package values;

public class MissingSeparator {
    public String user(String address) {
        return address.substring(0, address.indexOf('@')); // expect-low: index-out-of-bounds
    }

    public String userOrAll(String address) {
        int at = address.indexOf('@');
        return at < 0 ? address : address.substring(0, at);
    }

    public String userIfQualified(String address) {
        return address.contains("@") ? address.substring(0, address.indexOf("@")) : address;
    }

    public String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String extension(String name) {
        int dot = name.lastIndexOf('.');
        return name.substring(dot); // expect-low: index-out-of-bounds
    }
}
