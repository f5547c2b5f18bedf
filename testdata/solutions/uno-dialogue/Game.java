import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The state and the rules of one game. */
public class Game {
    private final Random random = new Random();
    private final Pile drawPile = new Pile();
    private final Pile discards = new Pile();
    private final Ring players = new Ring();
    private String color;

    void deal(String name, int decks, int ais) {
        for (int i = 0; i < decks; i++) {
            addDeck();
        }
        drawPile.shuffle(random);
        List<Player> seats = new ArrayList<>();
        seats.add(new Player(name, true));
        for (int i = 1; i <= ais; i++) {
            seats.add(new Player("AI " + i, false));
        }
        Collections.shuffle(seats, random);
        List<String> names = new ArrayList<>();
        for (Player player : seats) {
            players.add(player);
            names.add(player.name);
            give(player, 7);
        }
        for (int i = random.nextInt(seats.size()); i > 0; i--) {
            players.advance();
        }
        do {
            discards.push(drawPile.pop());
        } while (discards.peek().isWild());
        color = discards.peek().color;
        System.out.println("Player order: " + String.join(" -> ", names));
        System.out.println("Starting player: " + players.current().name);
    }

    private void addDeck() {
        for (String color : Card.COLORS) {
            drawPile.push(new Card("0", color));
            for (String face : "1 2 3 4 5 6 7 8 9 Skip Reverse +2".split(" ")) {
                drawPile.push(new Card(face, color));
                drawPile.push(new Card(face, color));
            }
            drawPile.push(new Card("Wild", "Black"));
            drawPile.push(new Card("+4", "Black"));
        }
    }

    /** Plays until somebody wins, or the person saves. */
    void play(Path file) throws IOException {
        while (true) {
            Player player = players.current();
            int index = player.isHuman ? askForMove(player) : firstThatFits(player);
            if (index == SAVE) {
                save(file);
                System.out.println("The game is saved.");
                return;
            } else if (index == DRAW) {
                give(player, 1);
                System.out.println(player.name + " draws a card.");
            } else {
                playCard(player, index);
            }
            if (player.hand.size() == 0) {
                System.out.println(player.name + " wins!");
                Files.deleteIfExists(file);
                return;
            }
            players.advance();
        }
    }

    private static final int DRAW = -1;
    private static final int SAVE = -2;
    private boolean saidUno;

    private int askForMove(Player player) {
        saidUno = false;
        while (true) {
            Card top = discards.peek();
            System.out.println("\nTop card: " + top + (top.isWild() ? " (the color is " + color + ")" : ""));
            System.out.println("1. Show hand\n2. Play card\n3. Say uno\n4. Draw\n5. Save and quit");
            int choice = Main.askNumber("What do you want to do? ", 1, 5);
            if (choice == 1) {
                showHand(player);
            } else if (choice == 2) {
                int index = Main.askNumber("Which card? ", 1, player.hand.size()) - 1;
                if (fits(player.hand.get(index))) {
                    return index;
                }
                System.out.println("That card does not fit.");
            } else if (choice == 3) {
                saidUno = player.hand.size() <= 2;
                System.out.println(saidUno ? player.name + " says uno!" : "It is too early for that.");
            } else if (choice == 5) {
                return SAVE;
            } else if (firstThatFits(player) == DRAW) {
                return DRAW;
            } else {
                System.out.println("You cannot draw while a card fits.");
            }
        }
    }

    private void showHand(Player player) {
        System.out.println("Your hand:");
        for (int i = 0; i < player.hand.size(); i++) {
            System.out.println("  " + (i + 1) + ") " + player.hand.get(i));
        }
    }

    private boolean fits(Card card) {
        return card.isWild() || card.color.equals(color) || card.face.equals(discards.peek().face);
    }

    private int firstThatFits(Player player) {
        for (int i = 0; i < player.hand.size(); i++) {
            if (fits(player.hand.get(i))) {
                return i;
            }
        }
        return DRAW;
    }

    private void playCard(Player player, int index) {
        Card card = player.hand.remove(index);
        discards.push(card);
        color = card.color;
        System.out.println(player.name + " plays " + card + ".");
        if (card.isWild()) {
            int choice = player.isHuman
                    ? Main.askNumber("Choose a color: 1. Red 2. Blue 3. Green 4. Yellow ", 1, 4) - 1
                    : random.nextInt(4);
            color = Card.COLORS[choice];
            System.out.println("The color is now " + color + ".");
        }
        if (player.hand.size() == 0) {
            return;
        } else if (player.hand.size() == 1 && !player.isHuman) {
            System.out.println(player.name + " says uno!");
        } else if (player.hand.size() == 1 && !saidUno) {
            System.out.println(player.name + " did not say uno, and gains three cards.");
            give(player, 3);
        }
        if (card.face.equals("Reverse") && players.size() > 2) {
            players.reverse();
            System.out.println("The order is reversed.");
        } else if (card.face.equals("Reverse") || card.face.equals("Skip")) {
            players.advance();
            System.out.println(players.current().name + " is skipped.");
        } else if (card.face.startsWith("+")) {
            int count = Integer.parseInt(card.face);
            players.advance();
            give(players.current(), count);
            System.out.println(players.current().name + " draws " + count + " cards, and is skipped.");
        }
    }

    private void give(Player player, int count) {
        for (int i = 0; i < count; i++) {
            if (drawPile.size() == 0) {
                refill();
            }
            if (drawPile.size() > 0) {
                player.hand.add(drawPile.pop());
            }
        }
    }

    private void refill() {
        Card top = discards.pop();
        while (discards.size() > 0) {
            drawPile.push(discards.pop());
        }
        discards.push(top);
        drawPile.shuffle(random);
    }

    /** The file has the color, the two piles, and three lines for each player, from the current one on. */
    private void save(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(color, drawPile.toString(), discards.toString()));
        for (int i = 0; i < players.size(); i++) {
            Player player = players.current();
            lines.addAll(List.of(player.name, String.valueOf(player.isHuman), player.hand.toString()));
            players.advance();
        }
        Files.write(file, lines);
    }

    void load(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        color = lines.get(0);
        cardsIn(lines.get(1)).forEach(drawPile::push);
        cardsIn(lines.get(2)).forEach(discards::push);
        for (int i = 3; i < lines.size(); i += 3) {
            Player player = new Player(lines.get(i), Boolean.parseBoolean(lines.get(i + 1)));
            cardsIn(lines.get(i + 2)).forEach(player.hand::add);
            players.add(player);
        }
    }

    private static List<Card> cardsIn(String line) {
        List<Card> cards = new ArrayList<>();
        for (String text : line.split(" ")) {
            if (!text.isEmpty()) {
                cards.add(Card.parse(text));
            }
        }
        return cards;
    }
}
