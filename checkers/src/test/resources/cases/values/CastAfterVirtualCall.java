// A helper's cast of its argument is checked in callers, whichever method a call before it reaches.
package values;

public class CastAfterVirtualCall {
    static class Shape {
        int size;

        void reset() {
            size = 0;
        }
    }

    static class Circle extends Shape {
        @Override
        void reset() {
            size = 1;
        }
    }

    private static Circle asCircle(Shape shape) {
        shape.reset();
        return (Circle) shape;
    }

    public Object plain() {
        return asCircle(new Shape()); // expect-low: bad-cast
    }
}
