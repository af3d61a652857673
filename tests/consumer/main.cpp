#include <iostream>
#include <stepboard/card.h>
#include <stepboard/coin.h>
#include <stepboard/snake.h>

int main() { // NOLINT(bugprone-exception-escape): an exception should fail the test.
    using namespace stepboard::v1;
    std::cout << CardGame(read("3\n3 2 5\n2 4 1").cases.at(0)).valueAt(0, 0) << ' '
              << CoinGame(read("2\n1\n0 2").cases.at(0)).tosses(2, 0).value() << ' '
              << SnakeGame(read("6 0 1 2 D").cases.at(0)).bodyAt(3).back().first << ' '
              << read("2\n4 x").error->column << '\n';
}
