# It works out when the crop will be ripe, sleeps in each turn, and pauses before it ends.
import re
import time


class Garden:
    # rule: time
    clock = 0
    # rule: welcome
    purse = 5
    # rule: buy plant
    packet = 0
    # rule: none
    crop = ripe_at = None

    def buy(self, count):
        # rule: buy
        if count > self.purse:
            return ["Sorry, you don't have enough zuckerdollars."]
        self.purse = self.purse - count
        # rule: buy plant
        self.packet = self.packet + count
        # rule: buy
        return ["You bought %d seed%s." % (count, "" if count == 1 else "s")]

    def plant(self):
        # rule: plant
        if self.crop:
            return ["Sorry, there are already seeds planted there. You must wait till after harvest."]
        self.crop, self.packet = self.packet, 0
        # rule: harvest
        self.ripe_at = self.clock + 10
        # rule: fertilize
        self.fed = False
        # rule: plant
        return ["Planted a seed."] * self.crop

    def fertilize(self):
        # rule: fertilize
        if self.purse < 4:
            return ["Sorry, it costs $4 to buy fertilizer."]
        self.purse -= 4
        if self.crop and not self.fed:
            self.ripe_at -= (self.ripe_at - self.clock) // 2
            self.fed = True
        return ["You fertilized your plot!"]

    def answer(self, line):
        # rule: none
        order = re.fullmatch(r"(buy) (\d+)|(deposit) \$(\d+)", line)
        # rule: buy deposit
        if order and order[1]:
            return self.buy(int(order[2]))
        # rule: deposit
        if order:
            self.purse += int(order[4])
            return ["You now have ${}".format(self.purse)]
        # rule: plant
        if line == "plant":
            return self.plant()
        # rule: fertilize
        if line == "fertilize":
            return self.fertilize()
        # rule: unknown
        return ["What did you say?"]


def main():
    # rule: none
    garden = Garden()
    print("Welcome to Zuckerville, where the only way to win is not to play!")
    print("We gave you $5 zuckerdollars to get you started! Now go plant!")
    while (line := input("[%d $%d] Command: " % (garden.clock, garden.purse)).strip().lower()) != "quit":
        lines = garden.answer(line)
        time.sleep(1)
        # rule: time
        garden.clock += 1
        # rule: harvest
        if garden.crop and garden.clock == garden.ripe_at:
            lines += ["You harvested a beautiful flower."] * garden.crop
            garden.crop = None
        # rule: none
        print(*lines, sep="\n")
    # rule: quit
    print("Goodbye!")
    input("Press Enter to close")


# rule: none
if __name__ == "__main__":
    main()
