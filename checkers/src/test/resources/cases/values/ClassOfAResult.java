// The class of a result is unknown behind erasure, and a factory's fallback is not its usual one.
package values;

import java.util.function.Supplier;

public class ClassOfAResult {
    @SuppressWarnings("unchecked")
    private static <T extends RuntimeException> T create(Class<T> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            return (T) new RuntimeException(e);
        }
    }

    public IllegalStateException refusal() {
        return create(IllegalStateException.class);
    }

    public double jitter() {
        Supplier<Double> random = Math::random;
        return random.get() * 2;
    }

    public String mistaken() {
        Object made = new StringBuilder();
        return (String) made; // expect: bad-cast
    }
}
