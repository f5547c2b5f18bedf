public interface Attackable {
    String attack(Character target);

    DamageType getDamageType();
}
