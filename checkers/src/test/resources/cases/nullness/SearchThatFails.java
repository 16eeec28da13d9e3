// A search returns null when nothing matches.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class SearchThatFails {
    public record Account(String owner, long balance) {}

    private final List<Account> accounts = new ArrayList<>();

    public void open(String owner) {
        if (find(owner) == null) {
            accounts.add(new Account(owner, 0));
        }
    }

    private Account find(String owner) {
        for (Account account : accounts) {
            if (account.owner().equals(owner)) {
                return account;
            }
        }
        return null;
    }

    public long balance(String owner) {
        return find(owner).balance(); // expect: null-dereference
    }

    public long balanceOrZero(String owner) {
        Account account = find(owner);
        return account == null ? 0 : account.balance();
    }

    public long balanceIfOpen(String owner) {
        return find(owner) != null ? find(owner).balance() : 0;
    }
}
