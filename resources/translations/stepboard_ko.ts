<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Text</name>
    <message>
        <source>expected one source file, or -- and a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds, above 0 and up to 3600</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a small input on which a .c, .cpp, .py or .java program is wrong. It runs with your own rights; this is no sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one run (default 2 for C and C++, and otherwise 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the failing input to this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, one object on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a problem (%1, or its BOJ number), but found “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: expected %2, but found “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --help to see how the command is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WxH with each from %1 to %2, or slide, blog or a4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range such as 0..12 or 3..end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step and --steps cannot both be given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one input file, and -o with the file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote %1 files, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write; its ending picks .png, .svg, .pdf or .gif</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to put on the page (default figure)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range: a GIF&apos;s frames, a PDF&apos;s pages, or numbered files. B may be “end”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most frames, pages or storyboard pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in pixels (default 1920x1080, and A4 for a worksheet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title in place of the problem&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the code and the state beside the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the title and the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a picture of an input, by default at its last step, or the slides of a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a valid input. The same size, seed and kind give the same bytes on every platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board size, the rounds, or the cards in a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first is the default (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no case %1: the cases run from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language (default: the system&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output could not be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open a window on. The commands solve, export, generate and check need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has Hangul, so Korean will show as boxes. Install Noto Sans CJK or Nanum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one input file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer to each case as the judge expects it. FILE is standard input by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse anything past the judge&apos;s own limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two whole numbers, as in 2,3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (default %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the input as this problem, and skip detection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One case of the file, from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell: (row, column), (M, N) or (i, j)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of the timeline; 0 is the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another timeline (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers to switch on, with commas between (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers to switch off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in on the selected cell, or else follow the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a known mistake beside the right solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step from 0, or “end”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from 1 to 1000000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open inputs or lessons in the window, at the view that the flags give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cells does it read?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is its value?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which move is best?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left card is %1 and the right card is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click every cell that %1 reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right card is smaller, so all three moves are allowed: it reads the cells below, diagonally below and to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right card is not smaller, so it cannot be taken: only the cells below and diagonally below are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which move is best at %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: up to %1 cards a pile would fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the blank cells, from the bottom right. dp[i][j] is the largest of the cell below, the cell diagonally below and, if the right card is smaller than the left, the right card plus the cell to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the best score?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cards does a best game take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roughly a second&apos;s work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards in each pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards in each pile (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>states handled (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <comment>pile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <comment>pile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>barred: %1 ≥ %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (tie)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE THREE MOVES FROM %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CALL STACK, OUTERMOST FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memo hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QUEUE (i, j: SCORE), FRONT FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>states handled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>states in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best score so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE PILES AT %1, TOP FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score as much as you can. The right card may be taken only when it is smaller than the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You scored %1, and no game scores more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You scored %1 of %2. Move %3 was the first to lose score: at %4, “%5” leaves %6 to come, but “%7” leaves %8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work down two piles of cards, scoring right cards that are smaller than the left. What is the best score?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two piles of N cards, left and right. Only the top cards count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may always discard the left card, or discard both cards. That scores nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when the right card is strictly smaller than the left, you may take the right card and score its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when either pile is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of cards N; a line with the left pile from the top; a line with the right pile from the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let dp[i][j] be the best score still to come with i left and j right cards gone. It is 0 when a pile is empty, and otherwise the largest of dp[i+1][j], dp[i+1][j+1] and, if the right card may be taken, right[j] + dp[i][j+1]. The answer is dp[0][0].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the Korea Olympiad in Informatics of 2015; problem 10835 of Baekjoon Online Judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of each algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm&apos;s steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dim what play cannot reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of cards in a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a left card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a right card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven cards a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published sample %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equal card cannot be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarding both pays off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One high card takes the whole pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best cell is out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten cards, twelve million states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card can be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few cards can be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equal card is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the right card only when it is strictly smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison is reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right card must be smaller than the left, not larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Discard both” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the move to dp[i+1][j+1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forward table scores from states that play cannot reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start every cell but dp[0][0] as unreached, and skip those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy play that only ever discards the left card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a card cannot be taken, compare both ways to discard with a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy play that always discards both cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow: no memo, or 0 used for “not computed”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store every result, and mark unknown cells with −1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion is too deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes up to 2N calls deep: raise the limit, or fill the table with loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row is finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A memo hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game that scores %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memoised recursion can be stepped through up to %1 cards a pile, so this is the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brute force would handle %1 states. The timeline holds the first %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a card or a cell to choose the two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left pile, i cards gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right pile, j cards gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worse move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = 0: a pile is empty, so the game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion starts at solve(0, 0), and computes only the cells that play can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not known yet, so it goes on the stack, at depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds a pile empty, and returns 0 at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is known already: the memo returns %2 with no more work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue starts with one state: no cards gone, and a score of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1 is %2 with score %3. A pile is empty, so this game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1 is %2 with score %3, visit %4 to this cell. It adds %5 states to the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is empty, and the best score is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps stop here, short of the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits to %1 so far: %2, one for each sequence of moves that leads there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches %1, so the recursion never computes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not filled yet. It needs the cells that its arrows come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mistaken game starts at %1, which no game can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its move %1 takes right card %2 against left card %3, which is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its move %1, “%2” at %3, is the first to lose score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this input the mistake does not change the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first cell to differ is %1: %2 in place of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table, bottom up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memoised recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brute force with a queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discard left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discard both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right card %1 is not smaller than left card %2, so it cannot be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two ways to discard tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarding the left card is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarding both is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right card %1 is smaller than left card %2: taking it gives %1 + %3 = %4, as good as discarding the left card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right card %1 is smaller than left card %2: taking it gives %1 + %3 = %4, better than discarding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: discard the left card, %2. The score stays %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: discard both cards, %2 and %3. The score stays %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: take the right card, %3, against the left card %2. The score is now %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile is empty, so the game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For N = %1, brute force handles %2 states, the table %3 and memoised recursion %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best game starts at (0, 0), and follows a best move from every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a pile empty nothing more can be scored, so the last row and column are 0. The table fills backwards from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left card %1, right card %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches this cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: no failure in %1 inputs. That is evidence, not a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow: no answer within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed with signal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: the program printed far too much, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected: %1. Got: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consistent with: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the known mistakes fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest failing input found:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its error output:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no scratch folder could be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program needs one of these, and none is installed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: expected a source file that ends in .c, .cpp, .py or .java</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a command to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu&apos;s score N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee&apos;s score M (tosses first)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this score possible?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade the region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K = %1. Click or drag to shade every score that a game can end on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 scores are possible: those with 2N − M ≤ %3 and 2M − N ≤ %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K = %1. Can a game end with Younghee on %2 and Dongsu on %3?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: up to %1 rounds would fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K = %1. In each round Younghee tosses a coin and then Dongsu does, and heads scores a point. The game stops as soon as one of them can no longer draw level. Shade every score that a game can end on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many scores are possible?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can a game end at (M, N) = %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <comment>heads</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <comment>tails</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap − left, margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance with a fair coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GAME THAT ENDS AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE LONGEST ATTEMPT AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tosses left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee %1, Dongsu %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE FORMULA AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QUERIES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tails (T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose how each coin falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tosses next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOUR GAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players toss a coin, and stop as soon as one cannot catch up. Which final scores are possible?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has K rounds. In each, Younghee tosses a coin and then Dongsu does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads scores a point. Younghee&apos;s score is M and Dongsu&apos;s is N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops at once, even in the middle of a round, when one player could no longer draw level by scoring on every toss left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rounds K; the number of queries C; C lines with a score M N, each from 0 to K.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line for each query: 1 if a game can end with that score, and 0 if none can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let gap = |M − N| and left = K − max(M, N). A tie is always possible. Otherwise gap − left may be at most 1 when Dongsu leads, and at most 2 when Younghee leads, because she tosses first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the Korea Olympiad in Informatics of 2015; problem 10837 of Baekjoon Online Judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee&apos;s margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu&apos;s margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either side of the boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(2, 0) but not (0, 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round allows everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tie is possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores that work one way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of all scores, at 1,000 rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores on the boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players get the margin 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee tosses first, so her margin is 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players get the margin 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu tosses second, so his margin is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margins are swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee, whose score M comes first, has 2, and Dongsu has 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no margin at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toss that decides the game still counts: allow 2 for Younghee and 1 for Dongsu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The early stop is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends as soon as one player cannot draw level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the margins %1 for Younghee and %2 for Dongsu. Where they disagree with the real game, a score is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a score to add or remove a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its impossible mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped or passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tosses left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 toss left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tosses left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Younghee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dongsu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 tosses heads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 tosses tails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score stays %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last toss, and the game ends in a tie at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 with %3 and cannot reach %4, so the game stops at %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which scores can a game of 1 round end on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which scores can a game of %1 rounds end on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is possible. Play to see a game that ends there; Younghee tosses first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is impossible. Play to see the longest attempt, and where the early stop cuts it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never gets to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a tie, and every tie is possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is possible: gap %2 − left %3 is within %4&apos;s margin of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is impossible: gap %2 − left %3 is more than %4&apos;s margin of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance with a fair coin: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .c, .cpp, .py or .java file, or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds for a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs the program with your own rights. It is no sandbox: check only code that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs (*.c *.cpp *.cc *.py *.java);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that exist already and would be replaced: %1. Go on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet with its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4, upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4, on its side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate an Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ agrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range must not run backwards; the steps run from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps were thinned to %2 frames, keeping every event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps were thinned to %2 frames, keeping as many events as fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width and height must each be from %1 to %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of frames must be from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: expected a name that ends in .png, .svg, .pdf or .gif</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build of Stepboard cannot write %1; the README says what to install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PDF could not be started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text, but this is a binary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file starts as %1 text, but is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has characters that the file&apos;s encoding, %1, cannot hold. Save As writes UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a file, but this is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file may hold %1 MiB, and this is larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 after a leading count)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this reads both as %1 and as %2; choose the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a case, but the only numbers are commented out, from line %1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a case, but the input is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a case, but found no line of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file may hold %1 cases, and another starts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the end of the case, but found “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, as this line announces, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lines are not laid out as the judge&apos;s are, so the numbers were read in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read as the number of cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new case starts here, with nothing to set it apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read as the answer to the case above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped numbers that are commented out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this answer has no case, and was ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no plain answers, and was ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2, which is no number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, a whole number, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, from %2 to %3, but found %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 the judge allows %2 to %3, and this is %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the line to end after %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %2, as line %1 announced, but found only %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %2, as line %1 announced, but found %3 and then %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2, %3; line %4 announced %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, as line %2 announced, but this line has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tests were taken out of the JSON, and lines count in that text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped as text: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stated answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, agrees with ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from ours, first at number %2, where ours is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, differs from ours, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is damaged at line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in the “input” field of JSON test %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of “tests” in the JSON, but found none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” is missing, unknown or not as it should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Stepboard lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this lesson has format version %1, and needs a newer Stepboard: this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide %1 is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Stepboard, and is left as it is. Choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson has no slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste an input on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: this is the last good picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1 of %2 (broken)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the input as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole program, with its input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no cell %1: both numbers run from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no track “%2”; it has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no layer “%2”; it has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no step %1: the steps run from 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does it end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does it end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is the head?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it grow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is second %1. In which second does the game end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is second %1. What will the head run into?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: a board of up to %1, %2 turns and %3 seconds would fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace the snake&apos;s path, second by second. L is a left turn and D a right turn, made after that second&apos;s move. Rule: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is the head after second %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long is the snake at the end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In which second does the game end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the head run into?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no turns to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns to come: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is second %1. Click the cell where the head is after second %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is second %1, and the snake faces %2. Does it grow in the next second?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BODY (DEQUE), TAIL TO HEAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TURNS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends at second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the arrow keys: each press is one second. The first move is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake crawls over a square board, eating apples. In which second does it crash?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake starts on (1, 1), one cell long, facing right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each second the head moves one cell. Beyond the wall or on the body, the game ends in that second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an apple, the apple goes and the tail stays. Otherwise the tail gives up its cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn set for that second is then made: L is left and D is right. When the turns run out, the snake goes straight on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the judge the head moves first, so the cell that the tail is about to leave still counts as body. Under the tail-first rule the head may enter it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board size N; the number of apples K; K lines with a row and a column; the number of turns L; L lines with a second, counted from the start, and L or D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second in which the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the body in a deque, from tail to head, and a grid of occupied cells. Each second is then a push and at most one pop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Croatian high-school competition of 2005; problem 3190 of Baekjoon Online Judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both rules side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of apples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 apples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an apple&apos;s row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an apple&apos;s column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a turn time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a turn&apos;s letter, L or D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an apple on a free cell, but found one on (1, 1), where the snake starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn times must rise: expected a time after %1, but found “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the apple “%1” is listed twice, and counts once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a turn, L or D (right is written D), but found “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chasing its own tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn comes after the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple is eaten only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight on after the last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long enough to bite itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling the whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives long and eats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chases its tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowded and random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the tail-first rule; the judge does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the judge, test the body before the tail moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the judge&apos;s head-first rule, not the chosen one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For tail first, move the tail before testing the body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eaten apple stays on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the apple when it is eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start cell is never marked as body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark (1, 1) as occupied before the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is read as the wait since the last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X counts from the start of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn is made before the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn at the end of second X, after its move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L and D are swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L is anticlockwise and D is clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row and column are swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple&apos;s first number is its row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apples are read from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows and columns in the input count from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall is one cell too near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row N and column N are on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall is one cell too far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row N + 1 and column N + 1 are beyond the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top and left walls are one cell too far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 0 and column 0 are beyond the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops when the turns run out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go straight on until the snake crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is one second short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second of the crash counts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eats an apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row, column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to place or remove an apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn at second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left (L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right (D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the turns have run out, and the program stops counting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the head moves to %2, beyond the wall, so the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the head moves into %2. The tail has not left it yet, so the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the head moves into %2, which is part of the body, so the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the head eats the apple on %2, so the tail stays and the length is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the tail leaves %2 first, so the head may move into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1: the head moves to %2, and the tail leaves %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it turns left (L) and faces %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it turns right (D) and faces %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, move: the snake faces %2, so the cell ahead is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, test: %2 is on the board and not body, so it is pushed as the new head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, eat: %2 holds an apple, so the apple goes and the tail stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, tail: there is no apple on %2, so the tail %3 is popped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, turn: none is set for this second, so the snake still faces %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, turn: L is a left turn, so the snake now faces %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second %1, turn: D is a right turn, so the snake now faces %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part in second %1: the head moves to %2 on the left, but to %3 on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part in second %1: only the left snake finds an apple on %2 and grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part in second %1: only the right snake finds an apple on %2 and grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both games end in second %1, but the right one answers %2: it does not count the last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They part in second %1: the head moves into %2, the tail&apos;s cell. Head first, the tail is still there; tail first, it has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the left game ends. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the right game ends. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <comment>heading</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <comment>heading</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head first (the judge&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two games never part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over, with the answer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second %1, length %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body, cell %1 from the head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple, eaten in second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple that is never eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends here in second %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule matters here: %1 head first (the judge&apos;s), but %2 tail first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Pro&amp;gram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste as a New Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no text or file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit on the Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the Tool or Presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read &amp;As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*);;Inputs (*.txt *.in *.csv *.md *.json *.prob);;Lessons (*.stepboard)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepboard ended with unsaved work:

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Picture Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture the &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules of This Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules &amp;of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stepboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepboard %1, with Qt %2.

A visualizer for olympiad problems. The Korean translation is model-written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Slide or Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Slide or Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;While Presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight the Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add This View to the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added as slide %1 of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the present view and input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ready-Made Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common &amp;Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has no slides. Open an input, set up a view, and choose “Add This View to the Lesson” in the Lesson menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the class does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present with the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class watches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Current &amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ettings of the Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Code Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code and State Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an input file, drop it here or paste its text. Or start from an example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
