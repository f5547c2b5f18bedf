class Task1 {
    public static void main(String[] args) { System.out.println(new Die().roll()); }
}

class Task2 {
    public static void main(String[] args) { Casino.playGuess(); }
}

class Task3 {
    public static void main(String[] args) { Casino.playMatador(); }
}
