class Business {
    static final int[] PRICES = {5, 25, 250, 500};
    static final int[] PAY = {1, 5, 50, 100, 250};
    int days, cash, tool;

    void mow() {
        days++;
        cash += PAY[tool];
    }

    void upgrade() {
        if (tool < PRICES.length && cash >= PRICES[tool]) cash -= PRICES[tool++];
    }

    boolean hasWon() {
        return tool == PRICES.length && cash >= 1000;
    }
}
