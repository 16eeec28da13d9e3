// What main leaves open, the system closes.
package resources;

import java.io.FileReader;
import java.io.IOException;

public class EndOfProgram {
    public static void main(String[] arguments) throws IOException {
        System.out.println(new FileReader(arguments[0]).read()); // expect-low: resource-leak
    }

    public int firstOf(String name) throws IOException {
        return new FileReader(name).read(); // expect: resource-leak
    }
}
