public interface Attackable {
    void attack(GameCharacter target);

    void takeDamage(int damage);
}
