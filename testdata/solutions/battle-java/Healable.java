public interface Healable {
    String heal(int amount);
}
