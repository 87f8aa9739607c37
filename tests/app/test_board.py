"""The Board pane, in the real window."""
from case import WindowTest
from desktop import role_of, walk, xdotool


class Board(WindowTest):
    def start_board(self):
        app = self.start()
        app.show("Board")
        app.expect("102400")
        return app

    def test_whole_games_play_by_themselves(self):
        app = self.start_board()
        app.click("Add players")
        app.click("Who Wins")
        app.expect("10,000 games")
        app.click("Pin to Compare")
        app.expect("No clear change in length")
        app.enter("Rounds at most", "20")
        app.expect("Games are shorter")
        app.press("ctrl+Prior", "ctrl+Prior", "ctrl+Prior")
        app.expect("Games are shortest in “Scenario 1”")
        app.press("ctrl+Prior", "ctrl+Prior")
        app.expect("Player 1 starts the game")
        app.click("Go to the End", "push button")
        app.expect("Nobody has won after 20 rounds")
        app.click("Play", "push button")
        app.expect("Round 1: Player 1’s turn")

    def test_changing_rules_and_pinning(self):
        app = self.start_board()
        app.choose("Preset", "Down")
        app.expect("Illinois Avenue")
        app.expect("Truman Collins’s short-jail table")

        app.click("Pin to Compare", "push button")
        app.expect("Nothing differs from the pinned result")
        app.choose("In jail", "Down")
        app.expect("Changed: prisoners stay for up to three rolls")
        app.expect("Jail changes most, by +5.31 points")
        app.click("Reset", "push button")
        app.expect("Nothing differs from the pinned result")
        app.press("ctrl+z")
        app.expect("+5.31 points")
        app.click("Unpin", "push button")
        app.expect("are visited most")

        # The bottom left corner is the jail.
        app.point(app.chart(), 0.05, 0.94)
        app.expect_description("Imprisoned 9.3")
        xdotool("click", 1)
        app.expect("11.53 % of rolls end on Jail")
        app.expect_description("By failing to get out")
        app.click("All Squares", "push button")

        app.choose("When", "Down")
        app.expect("after 20 rolls from GO")
        app.enter("From square", "39")
        app.expect("after 20 rolls from Boardwalk")
        app.click("Play", "push button")
        app.wait(lambda: "20 rolls" not in app.expect("from Boardwalk"), "an earlier roll")
        app.quit()

    def test_entering_a_game_and_a_trade(self):
        app = self.start_board()
        app.click("Add players", "push button")
        app.expect("Player 1 pays no rent this turn")
        app.expect_no("Walk")
        app.type("Ann")

        # From GO to the list of players, and then to the two brown streets.
        app.press("F6", "Right", "Right", "Down", "Return", "Left", "Left", "Return", "Left", "Left", "Return")
        app.expect("Ann’s chance of paying rent this turn is")
        app.click("Build", "push button")
        app.press("F6", "Return")
        app.expect_description("1 house")
        app.press("ctrl+z")

        app.click("Trade…", "push button")
        app.expect_title("Trade")
        app.click("Baltic Avenue", "check box")
        app.enter("Cash from Ann", "2000")
        app.expect("Ann does not have that much cash")
        app.enter("Cash from Ann", "100")
        app.press("Return")
        app.expect("With the trade")
        app.expect_text("Cash of player 1", "$1,400")
        app.press("ctrl+z")
        app.expect_text("Cash of player 1", "$1,500")
        app.quit()

    def test_a_player_and_the_rules_by_keyboard(self):
        app = self.start_board()
        app.push("Add players")
        app.expect_focus("Name of player 1")
        app.press("Tab", "Tab", "space")
        app.tab_to("00 GO", "push button")
        app.press("space")
        places = app.find("Stands on of player 1", "combo box")
        app.wait(lambda: any(role_of(row) == "list item" for row in walk(places)), "the list of places")
        app.press("End", *["Up"] * 10, "Return")  # Go to Jail.
        app.expect_focus("In jail", "push button")

        app.tab_to("More rules and cards", "push button")
        app.press("Return")
        app.expect_focus("Back to the dice and rules")
        app.press("Return")
        app.expect_focus("More rules and cards")
        app.quit()

    def test_editing_cards_and_squares(self):
        app = self.start_board()
        app.click("More rules and cards", "push button")
        app.click("Cards", "push button")
        app.enter("“Go to 39 H2” cards in Chance", "9")
        app.expect("Jail, H2 and ")
        app.expect("8 more “Go to 39” cards in Chance")
        app.enter("“Go to 39 H2” cards in Chance", "60")
        app.expect("takes the deck past 64 cards")
        # GTK also lists the Reset button on the sidebar's first page, which is hidden.
        app.click_widget([widget for widget in app.widgets() if widget.name == "Reset"][-1])
        app.expect_text("“Go to 39 H2” cards in Chance", "1")

        app.click_widget(app.find("Number on the new card for Chance"), across=0.15)
        app.press("ctrl+a", "7", "Tab")
        app.click("Add to Chance", "push button")
        app.expect("for ever: “Go to 7” from Chance on square 7")
        app.push("Decrease “Go to 7 CH1” cards in Chance")
        app.expect_gone("for ever")

        app.click("Squares", "push button")
        app.click("Edit square 1, A1, Brown")
        app.choose("Kind", "End")
        app.expect("square 1 is CH1")
        app.click("Close the square")
        app.choose("Squares", "Home", "Down")
        app.expect("a board of 8 squares")
        app.click("Payback", "push button")
        app.expect("Soonest to pay back: Pink")
        app.quit()

    def test_a_board_of_ones_own(self):
        app = self.start_board()
        self.copy(app, "Name\tKind\tSet\tPrice\nHome\tGo\nMill\tStreet\tRed\tcheap\nCell\tJail\nHalt\tRailway\n")
        app.press("ctrl+v")
        app.expect("Square 1 (Mill), Purchase price: ")
        app.click("Edit square 1, Mill, Has a mistake")
        app.expect_text("Purchase price", "cheap")
        app.enter("Purchase price", "1")
        app.enter("Name", "Old Mill")
        app.expect("of rolls end on Old Mill")
        app.click("Add Square")
        app.expect("of rolls end on E2")
        app.click("Payback", "push button")
        app.expect("Soonest to pay back: Red")
        app.quit()

    def test_the_editors_use_the_names(self):
        app = self.start_board()
        app.click("More rules and cards", "push button")
        app.click("Cards", "push button")
        app.find("Go to 39\nH2", "label")
        app.click("Back to the dice and rules", "push button")
        app.choose("Names", "End")
        app.click("More rules and cards", "push button")
        app.find("Go to 39\nMayfair", "label")
        app.click_widget(app.find("Number on the new card for Chance"), across=0.15)
        app.press("ctrl+a", "1", "Tab")
        app.expect("Square 1 is Old Kent Road")
        app.click("Squares", "push button")
        app.find("Edit square 1, Old Kent Road, Brown")
        app.quit()

    def test_stopping_keeps_the_counts(self):
        app = self.start_board()
        app.choose("Rolls", "End")
        app.expect_no("Seed")
        app.click("Convergence", "push button")
        app.find("Seed", "text")
        app.expect("Run a simulation")
        app.click("Run", "push button")
        early = app.expect("simulated rolls")
        app.wait(lambda: app.expect("simulated rolls") != early, "more rolls")
        app.push("Stop")
        app.wait(lambda: not app.look_for("Stop"), "the simulation to stop")

        rolls = app.expect("simulated rolls").split(" · ")[-1].split()[0]
        app.click("Board", "push button")
        app.click("Counts", "push button")
        app.point(app.chart(), 0.05, 0.94)
        app.expect_description(f" of {rolls}\n")
        app.quit()
