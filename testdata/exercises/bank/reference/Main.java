import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int OVERDRAFT = 200;
    static final int MIN_SAVINGS_OPENING = 100;
    static final int WITHDRAWAL_LIMIT = 500;
    static final int FREE_WITHDRAWALS = 2;
    static final int LARGE_TRANSFER = 1000;
    static final int PREMIUM_BALANCE = 5000;

    static class Account {
        final String name;
        final boolean savings;
        long balance;
        int withdrawals;

        Account(String name, boolean savings, long balance) {
            this.name = name;
            this.savings = savings;
            this.balance = balance;
        }

        boolean canPay(long amount) {
            long lowest = savings ? 0 : -OVERDRAFT;
            return balance - amount >= lowest;
        }

        int withdrawalFee() {
            if (withdrawals < FREE_WITHDRAWALS) {
                return 0;
            }
            return savings ? 5 : 2;
        }
    }

    private final Map<String, Account> accounts = new HashMap<>();
    private int month = 0;

    /** Returns the account, or prints the error and returns null. */
    private Account find(String name) {
        Account account = accounts.get(name);
        if (account == null) {
            System.out.println("No such account: " + name);
        }
        return account;
    }

    private void open(String name, String type, int amount) {
        boolean savings = type.equals("S");
        if (accounts.containsKey(name)) {
            System.out.println("Account exists: " + name);
        } else if (savings && amount < MIN_SAVINGS_OPENING) {
            System.out.println("Opening deposit too small");
        } else {
            accounts.put(name, new Account(name, savings, amount));
            System.out.println("Opened " + name + " with " + amount);
        }
    }

    private void deposit(String name, int amount) {
        Account account = find(name);
        if (account == null) {
            return;
        }
        account.balance += amount;
        System.out.println(name + ": " + account.balance);
    }

    private void withdraw(String name, int amount) {
        Account account = find(name);
        if (account == null) {
            return;
        }
        if (amount > WITHDRAWAL_LIMIT) {
            System.out.println("Over limit");
            return;
        }
        int fee = account.withdrawalFee();
        if (!account.canPay(amount + fee)) {
            System.out.println("Insufficient funds");
            return;
        }
        account.balance -= amount + fee;
        account.withdrawals++;
        System.out.println(name + ": " + account.balance + " (fee " + fee + ")");
    }

    private void send(String fromName, String toName, int amount) {
        Account from = find(fromName);
        if (from == null) {
            return;
        }
        Account to = find(toName);
        if (to == null) {
            return;
        }
        if (from == to) {
            System.out.println("Same account");
            return;
        }
        int fee = amount >= LARGE_TRANSFER ? amount / 100 : 0;
        if (!from.canPay(amount + fee)) {
            System.out.println("Insufficient funds");
            return;
        }
        from.balance -= amount + fee;
        to.balance += amount;
        System.out.println("Sent " + amount + " (fee " + fee + ")");
    }

    private void endMonth() {
        long interest = 0;
        long charges = 0;
        for (Account account : accounts.values()) {
            if (account.savings) {
                int rate = account.balance >= PREMIUM_BALANCE ? 3 : 2;
                long earned = account.balance * rate / 100;
                account.balance += earned;
                interest += earned;
            } else if (account.balance < 0) {
                long charge = (-account.balance + 9) / 10;
                account.balance -= charge;
                charges += charge;
            }
            account.withdrawals = 0;
        }
        month++;
        System.out.println("Month " + month + ": interest " + interest + ", charges " + charges);
    }

    private void close(String name) {
        Account account = find(name);
        if (account == null) {
            return;
        }
        if (account.balance < 0) {
            System.out.println("Cannot close " + name);
            return;
        }
        accounts.remove(name);
        System.out.println("Closed " + name + ", paid " + account.balance);
    }

    private void report() {
        List<Account> sorted = new ArrayList<>(accounts.values());
        sorted.sort((x, y) -> {
            if (x.balance != y.balance) {
                return Long.compare(y.balance, x.balance);
            }
            return x.name.compareTo(y.name);
        });
        long total = 0;
        for (Account account : sorted) {
            System.out.println(account.name + (account.savings ? " S " : " C ") + account.balance);
            total += account.balance;
        }
        System.out.println("Bank holds " + total);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Main bank = new Main();
        for (String command : in.nextLine().trim().split(",")) {
            String[] f = command.split(":");
            switch (f[0]) {
                case "open":
                    bank.open(f[1], f[2], Integer.parseInt(f[3]));
                    break;
                case "dep":
                    bank.deposit(f[1], Integer.parseInt(f[2]));
                    break;
                case "wd":
                    bank.withdraw(f[1], Integer.parseInt(f[2]));
                    break;
                case "send":
                    bank.send(f[1], f[2], Integer.parseInt(f[3]));
                    break;
                case "month":
                    bank.endMonth();
                    break;
                case "close":
                    bank.close(f[1]);
                    break;
                default:
                    System.out.println("Unknown command: " + f[0]);
            }
        }
        bank.report();
    }
}
