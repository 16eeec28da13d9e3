// Input reaches a command as a string, in an array and in a list.
package taint;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.RequestParam;

public class Commands {
    public void line(@RequestParam String host) throws IOException {
        Runtime.getRuntime().exec("report --for " + host); // expect: command-injection
    }

    public void array(@RequestParam String host) throws IOException {
        String[] command = {"sh", "-c", "report --for " + host};
        Runtime.getRuntime().exec(command); // expect: command-injection
    }

    public void list(@RequestParam String host) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c"));
        command.add("report --for " + host);
        new ProcessBuilder(command).start(); // expect: command-injection
    }

    public void fixed(@RequestParam String period) throws IOException {
        new ProcessBuilder("report", "weekly".equals(period) ? "--weekly" : "--daily").start();
    }

    public void fromTheOperator() throws IOException {
        Runtime.getRuntime().exec("report --for " + System.getenv("REPORT_HOST"));
    }
}
