<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Text</name>
    <message>
        <source>expected one source file, or -- and a command</source>
        <translation>소스 파일 하나, 또는 -- 뒤의 명령이 필요합니다</translation>
    </message>
    <message>
        <source>The seed (default 1)</source>
        <translation>시드 (기본값 1)</translation>
    </message>
    <message>
        <source>Write the failing input to this file</source>
        <translation>틀린 입력을 이 파일에 저장합니다</translation>
    </message>
    <message>
        <source>Print JSON, one object on each line</source>
        <translation>한 줄에 객체 하나씩 JSON으로 출력합니다</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 정수</translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation>0 이상의 정수</translation>
    </message>
    <message>
        <source>expected a problem (%1, or its BOJ number), but found “%2”</source>
        <translation>문제 이름(%1) 또는 BOJ 번호가 필요합니다. 받은 값: “%2”</translation>
    </message>
    <message>
        <source>Add --help to see how the command is used.</source>
        <translation>사용법을 보려면 --help를 붙이세요.</translation>
    </message>
    <message>
        <source>WxH with each side from %1 to %2, or slide, blog or a4</source>
        <translation>가로x세로 (각각 %1 이상 %2 이하), 또는 slide, blog, a4</translation>
    </message>
    <message>
        <source>a range such as 0..12 or 3..end</source>
        <translation>0..12 또는 3..end 꼴의 범위</translation>
    </message>
    <message>
        <source>--step and --steps cannot both be given</source>
        <translation>--step과 --steps는 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>expected one input file, and -o with the file to write</source>
        <translation>입력 파일 하나와 -o 출력 파일이 필요합니다</translation>
    </message>
    <message>
        <source>note:</source>
        <translation>참고:</translation>
    </message>
    <message>
        <source>wrote %1 files, from %2 to %3</source>
        <translation>파일 %1개를 썼습니다: %2부터 %3까지</translation>
    </message>
    <message>
        <source>The page layout (default figure)</source>
        <translation>지면 구성 (기본값 figure)</translation>
    </message>
    <message>
        <source>The maximum number of frames, pages or storyboard pictures</source>
        <translation>프레임, 쪽, 스토리보드 그림의 최대 개수</translation>
    </message>
    <message>
        <source>The size in pixels (default 1920x1080, and A4 for a worksheet)</source>
        <translation>픽셀 크기 (기본값 1920x1080, 학습지는 A4)</translation>
    </message>
    <message>
        <source>A title to use instead of the problem&apos;s name</source>
        <translation>문제 이름 대신 쓸 제목</translation>
    </message>
    <message>
        <source>Put the code and the state beside the picture</source>
        <translation>그림 옆에 코드와 상태를 넣습니다</translation>
    </message>
    <message>
        <source>Leave out the title and the answer</source>
        <translation>제목과 답을 뺍니다</translation>
    </message>
    <message>
        <source>Leave out the caption</source>
        <translation>설명 문장을 뺍니다</translation>
    </message>
    <message>
        <source>Leave out the legend</source>
        <translation>범례를 뺍니다</translation>
    </message>
    <message>
        <source>Leave out the background</source>
        <translation>배경을 투명하게 합니다</translation>
    </message>
    <message>
        <source>Print a valid input. The same size, seed and kind give the same bytes on every platform.</source>
        <translation>올바른 입력을 출력합니다. 크기, 시드, 종류가 같으면 어디서나 같은 결과가 나옵니다.</translation>
    </message>
    <message>
        <source>The kind of input (%1); the first is the default</source>
        <translation>입력의 종류 (%1). 첫 번째가 기본값입니다</translation>
    </message>
    <message>
        <source>there is no case %1: the cases run from 1 to %2</source>
        <translation>%1번 케이스는 없습니다. 케이스는 1번부터 %2번까지입니다</translation>
    </message>
    <message>
        <source>The language (default: the system&apos;s)</source>
        <translation>언어 (기본값: 시스템 언어)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>이 도움말을 보여 줍니다</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>옵션:</translation>
    </message>
    <message>
        <source>standard output could not be written</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>no installed font has Hangul, so Korean text will appear as boxes. Install Noto Sans CJK or Nanum.</source>
        <translation>한글 글꼴이 없어 한국어가 네모로 보입니다. Noto Sans CJK나 나눔 글꼴을 설치하세요.</translation>
    </message>
    <message>
        <source>expected one input file</source>
        <translation>입력 파일은 하나여야 합니다</translation>
    </message>
    <message>
        <source>Print the answer to each case as the judge expects it. FILE is standard input by default.</source>
        <translation>각 케이스의 답을 채점 형식대로 출력합니다. FILE을 생략하면 표준 입력을 읽습니다.</translation>
    </message>
    <message>
        <source>Reject input that exceeds the original problem&apos;s limits</source>
        <translation>원래 문제의 제한을 넘는 입력을 거부합니다</translation>
    </message>
    <message>
        <source>two whole numbers, as in 2,3</source>
        <translation>2,3 꼴의 정수 두 개</translation>
    </message>
    <message>
        <source>%1: %2 (default %3)</source>
        <translation>%1: %2 (기본값 %3)</translation>
    </message>
    <message>
        <source>Read the input as this problem, and skip detection</source>
        <translation>자동 판별 없이 이 문제의 입력으로 읽습니다</translation>
    </message>
    <message>
        <source>The number of the case to use, counting from 1</source>
        <translation>파일 안의 케이스 번호 (1부터)</translation>
    </message>
    <message>
        <source>The step of the timeline; 0 is the start</source>
        <translation>타임라인의 단계. 0이 처음입니다</translation>
    </message>
    <message>
        <source>The timeline to show (%1)</source>
        <translation>보여 줄 타임라인 (%1)</translation>
    </message>
    <message>
        <source>Layers to show, separated by commas (%1)</source>
        <translation>켤 표시 항목을 쉼표로 나열합니다 (%1)</translation>
    </message>
    <message>
        <source>Layers to hide</source>
        <translation>끌 표시 항목</translation>
    </message>
    <message>
        <source>Zoom in on the selected cell, or follow the current step if none is selected</source>
        <translation>선택한 칸을 확대합니다. 선택이 없으면 현재 단계를 따라갑니다</translation>
    </message>
    <message>
        <source>Show a common mistake beside the correct solution</source>
        <translation>흔한 실수를 올바른 풀이와 나란히 보여 줍니다</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>코드의 언어</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>색 테마</translation>
    </message>
    <message>
        <source>a step from 0, or “end”</source>
        <translation>0 이상의 단계 또는 “end”</translation>
    </message>
    <message>
        <source>a number from 1 to 1000000</source>
        <translation>1 이상 1000000 이하의 수</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>버전을 출력합니다</translation>
    </message>
    <message>
        <source>Which cells does it read?</source>
        <translation>어느 칸을 참조할까요?</translation>
    </message>
    <message>
        <source>What is its value?</source>
        <translation>값은 얼마일까요?</translation>
    </message>
    <message>
        <source>Which move is best?</source>
        <translation>어느 선택이 가장 좋을까요?</translation>
    </message>
    <message>
        <source>The left card is %1 and the right card is %2.</source>
        <translation>왼쪽 카드는 %1, 오른쪽 카드는 %2입니다.</translation>
    </message>
    <message>
        <source>The right card is smaller, so all three moves are allowed: it reads the cells below, diagonally below and to the right.</source>
        <translation>오른쪽 카드가 더 작아 세 가지 선택이 모두 가능합니다. 아래, 대각선 아래, 오른쪽 칸을 참조합니다.</translation>
    </message>
    <message>
        <source>The right card is not smaller, so it cannot be taken: only the cells below and diagonally below are read.</source>
        <translation>오른쪽 카드가 더 작지 않아 가져갈 수 없습니다. 아래 칸과 대각선 아래 칸만 참조합니다.</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1의 값은 얼마일까요?</translation>
    </message>
    <message>
        <source>Which move is best at %1?</source>
        <translation>%1에서는 어느 선택이 가장 좋을까요?</translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: the limit is %1 cards per pile</source>
        <translation>학습지로 만들기에는 입력이 너무 큽니다. 한 더미에 %1장까지 들어갑니다</translation>
    </message>
    <message>
        <source>Fill in the blank cells, from the bottom right. dp[i][j] is the largest of the cell below, the cell diagonally below and, if the right card is smaller than the left, the right card plus the cell to the right.</source>
        <translation>오른쪽 아래부터 빈칸을 채우세요. dp[i][j]는 아래 칸, 대각선 아래 칸, 그리고 오른쪽 카드가 왼쪽 카드보다 작다면 (오른쪽 카드 + 오른쪽 칸) 가운데 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>What is the best score?</source>
        <translation>최고 점수는 몇 점일까요?</translation>
    </message>
    <message>
        <source>Which cards does an optimal game take?</source>
        <translation>최적 경로에서 점수가 되는 카드는?</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>about one second</source>
        <translation>약 1초 분량의 계산</translation>
    </message>
    <message>
        <source>cards in each pile</source>
        <translation>한 더미의 카드 수</translation>
    </message>
    <message>
        <source>cards in each pile (log scale)</source>
        <translation>한 더미의 카드 수 (로그 눈금)</translation>
    </message>
    <message>
        <source>states visited (log scale)</source>
        <translation>처리한 상태 수 (로그 눈금)</translation>
    </message>
    <message>
        <source>left</source>
        <comment>pile</comment>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>right</source>
        <comment>pile</comment>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>blocked: %1 ≥ %2</source>
        <translation>불가: %1 ≥ %2</translation>
    </message>
    <message>
        <source>%1 (tie)</source>
        <translation>%1 (동점)</translation>
    </message>
    <message>
        <source>cells stored</source>
        <translation>저장한 칸</translation>
    </message>
    <message>
        <source>memo hits</source>
        <translation>이미 계산함</translation>
    </message>
    <message>
        <source>states visited</source>
        <translation>처리한 상태</translation>
    </message>
    <message>
        <source>total states</source>
        <translation>전체 상태</translation>
    </message>
    <message>
        <source>best score so far</source>
        <translation>지금까지 최고 점수</translation>
    </message>
    <message>
        <source>score so far</source>
        <translation>지금까지 점수</translation>
    </message>
    <message>
        <source>future score</source>
        <translation>앞으로 얻을 점수</translation>
    </message>
    <message>
        <source>cells filled</source>
        <translation>채운 칸</translation>
    </message>
    <message>
        <source>Your score %1</source>
        <translation>내 점수 %1</translation>
    </message>
    <message>
        <source>Score as much as you can. The right card may be taken only when it is smaller than the left.</source>
        <translation>점수를 최대한 얻어 보세요. 오른쪽 카드는 왼쪽 카드보다 작을 때만 가져갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Card game</source>
        <translation>카드게임</translation>
    </message>
    <message>
        <source>Play through two piles of cards. A right card scores if it is smaller than the left card. What is the best score?</source>
        <translation>두 카드 더미에서 왼쪽보다 작은 오른쪽 카드를 가져가 점수를 얻습니다. 최고 점수는 몇 점일까요?</translation>
    </message>
    <message>
        <source>There are two piles of N cards, left and right. Only the top cards count.</source>
        <translation>왼쪽과 오른쪽에 N장짜리 카드 더미가 하나씩 있습니다. 맨 위 카드만 봅니다.</translation>
    </message>
    <message>
        <source>You may always discard the left card, or discard both cards. That scores nothing.</source>
        <translation>언제든 왼쪽 카드만 버리거나 두 카드를 모두 버릴 수 있습니다. 이때는 점수가 없습니다.</translation>
    </message>
    <message>
        <source>Only when the right card is strictly smaller than the left, you may take the right card and score its number.</source>
        <translation>오른쪽 카드가 왼쪽 카드보다 작을 때에만 오른쪽 카드를 가져가고 그 수만큼 점수를 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>The game ends when either pile is empty.</source>
        <translation>어느 한 더미가 비면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>The number of cards N; a line with the left pile from the top; a line with the right pile from the top.</source>
        <translation>카드 수 N, 왼쪽 더미를 위에서부터 적은 한 줄, 오른쪽 더미를 위에서부터 적은 한 줄.</translation>
    </message>
    <message>
        <source>The best score.</source>
        <translation>최고 점수.</translation>
    </message>
    <message>
        <source>Let dp[i][j] be the best score you can still earn after i left cards and j right cards are gone. It is 0 when a pile is empty, and otherwise the largest of dp[i+1][j], dp[i+1][j+1] and, if the right card may be taken, right[j] + dp[i][j+1]. The answer is dp[0][0].</source>
        <translation>dp[i][j]를 왼쪽 i장, 오른쪽 j장을 버린 뒤 앞으로 얻을 수 있는 최고 점수라고 합시다. 한 더미가 비면 0입니다. 그렇지 않을 때의 점화식은 dp[i+1][j], dp[i+1][j+1], 그리고 가져갈 수 있다면 right[j] + dp[i][j+1] 가운데 최댓값입니다. 답은 dp[0][0]입니다.</translation>
    </message>
    <message>
        <source>From the Korea Olympiad in Informatics of 2015; problem 10835 of Baekjoon Online Judge.</source>
        <translation>출처: 2015년 한국정보올림피아드, 백준 온라인 저지 10835번.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>DP table</source>
        <translation>DP 표</translation>
    </message>
    <message>
        <source>Cost of each algorithm</source>
        <translation>알고리즘별 계산량</translation>
    </message>
    <message>
        <source>Algorithm steps</source>
        <translation>알고리즘의 단계</translation>
    </message>
    <message>
        <source>Optimal game</source>
        <translation>최적 경로</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>Best path</source>
        <translation>최적 경로</translation>
    </message>
    <message>
        <source>Dim unreachable cells</source>
        <translation>갈 수 없는 칸 흐리게</translation>
    </message>
    <message>
        <source>the number of cards in a pile</source>
        <translation>한 더미의 카드 수</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>카드 1장</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>카드 %1장</translation>
    </message>
    <message>
        <source>a left card</source>
        <translation>왼쪽 카드</translation>
    </message>
    <message>
        <source>a right card</source>
        <translation>오른쪽 카드</translation>
    </message>
    <message>
        <source>Seven cards per pile</source>
        <translation>한 더미에 일곱 장</translation>
    </message>
    <message>
        <source>Official sample %1</source>
        <translation>공식 예제 %1</translation>
    </message>
    <message>
        <source>An equal card cannot be taken</source>
        <translation>같은 카드는 가져갈 수 없다</translation>
    </message>
    <message>
        <source>Discarding both is better</source>
        <translation>둘 다 버려야 이득</translation>
    </message>
    <message>
        <source>One high card takes the whole pile</source>
        <translation>큰 카드 한 장이 더미를 다 가져간다</translation>
    </message>
    <message>
        <source>The highest cell is unreachable</source>
        <translation>가장 큰 칸에는 갈 수 없다</translation>
    </message>
    <message>
        <source>Ten cards, twelve million states</source>
        <translation>카드 열 장, 상태 1,200만 개</translation>
    </message>
    <message>
        <source>Mixed cards</source>
        <translation>고루 섞인 카드</translation>
    </message>
    <message>
        <source>Many ties</source>
        <translation>동점이 많은 카드</translation>
    </message>
    <message>
        <source>Every card can be taken</source>
        <translation>모두 가져갈 수 있는 카드</translation>
    </message>
    <message>
        <source>Few cards can be taken</source>
        <translation>가져가기 어려운 카드</translation>
    </message>
    <message>
        <source>Maximum size</source>
        <translation>문제의 최대 크기</translation>
    </message>
    <message>
        <source>An equal card is taken</source>
        <translation>같은 카드도 가져갑니다</translation>
    </message>
    <message>
        <source>Take the right card only when it is strictly smaller.</source>
        <translation>오른쪽 카드가 더 작을 때만 가져가야 합니다.</translation>
    </message>
    <message>
        <source>The comparison is reversed</source>
        <translation>비교 방향이 반대입니다</translation>
    </message>
    <message>
        <source>The right card must be smaller than the left, not larger.</source>
        <translation>오른쪽 카드는 왼쪽보다 커야 하는 것이 아니라 작아야 합니다.</translation>
    </message>
    <message>
        <source>“Discard both” is missing</source>
        <translation>“둘 다 버리기”가 빠졌습니다</translation>
    </message>
    <message>
        <source>A forward table scores from unreachable states</source>
        <translation>앞에서부터 채우는 표가 갈 수 없는 상태에서도 점수를 냅니다</translation>
    </message>
    <message>
        <source>Greedy: only ever discards the left card</source>
        <translation>왼쪽 카드만 버리는 그리디 풀이입니다</translation>
    </message>
    <message>
        <source>When a card cannot be taken, compare both ways to discard with a table.</source>
        <translation>가져갈 수 없을 때는 버리는 두 방법을 표로 비교하세요.</translation>
    </message>
    <message>
        <source>Greedy: always discards both cards</source>
        <translation>항상 둘 다 버리는 그리디 풀이입니다</translation>
    </message>
    <message>
        <source>Too slow: no memo, or 0 used for “not computed”</source>
        <translation>너무 느립니다: 메모가 없거나 0을 “아직 모름”으로 씁니다</translation>
    </message>
    <message>
        <source>Store every result, and mark unknown cells with −1.</source>
        <translation>모든 결과를 저장하고, 모르는 칸은 −1로 표시하세요.</translation>
    </message>
    <message>
        <source>The recursion is too deep</source>
        <translation>재귀가 너무 깊습니다</translation>
    </message>
    <message>
        <source>It goes up to 2N calls deep: raise the limit, or fill the table with loops.</source>
        <translation>호출이 2N 단계까지 쌓입니다. 한도를 늘리거나 반복문으로 표를 채우세요.</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>state</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>move</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>A row is finished</source>
        <translation>한 행 완성</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>카드를 가져감</translation>
    </message>
    <message>
        <source>A memo hit</source>
        <translation>이미 계산함</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>규칙대로</translation>
    </message>
    <message>
        <source>a game that scores %1</source>
        <translation>%1점을 얻는 게임</translation>
    </message>
    <message>
        <source>With the mistake</source>
        <translation>실수했을 때</translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation>최고 점수 %1</translation>
    </message>
    <message>
        <source>Brute force would visit %1 states. The timeline shows the first %2.</source>
        <translation>완전 탐색이 처리할 상태는 %1개입니다. 타임라인에는 처음 %2개만 있습니다.</translation>
    </message>
    <message>
        <source>Compare the costs</source>
        <translation>계산량 비교</translation>
    </message>
    <message>
        <source>pile size</source>
        <translation>카드 수</translation>
    </message>
    <message>
        <source>Click a card or a cell to choose the two cards.</source>
        <translation>카드나 칸을 눌러 두 카드를 고르세요.</translation>
    </message>
    <message>
        <source>Add cards</source>
        <translation>카드 추가</translation>
    </message>
    <message>
        <source>Remove cards</source>
        <translation>카드 삭제</translation>
    </message>
    <message>
        <source>left pile, i cards gone</source>
        <translation>왼쪽 더미에서 없어진 장수 i</translation>
    </message>
    <message>
        <source>right pile, j cards gone</source>
        <translation>오른쪽 더미에서 없어진 장수 j</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>방문 횟수</translation>
    </message>
    <message>
        <source>Future score</source>
        <translation>앞으로 얻을 점수</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>최적의 선택</translation>
    </message>
    <message>
        <source>Worse move</source>
        <translation>최적이 아닌 선택</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>불가</translation>
    </message>
    <message>
        <source>Game played</source>
        <translation>진행한 게임</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>호출 스택</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>갈 수 없음</translation>
    </message>
    <message>
        <source>%1 = 0: a pile is empty, so the game is over.</source>
        <translation>%1 = 0: 한 더미가 비어 게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>The recursion starts at solve(0, 0), and computes only the reachable cells.</source>
        <translation>재귀는 solve(0, 0)에서 시작해, 게임에서 갈 수 있는 칸만 계산합니다.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>“%1” 선택을 해 봅니다.</translation>
    </message>
    <message>
        <source>%1 is not known yet, so it goes on the stack, at depth %2.</source>
        <translation>%1의 값은 아직 모르므로 스택에 쌓습니다. 깊이는 %2입니다.</translation>
    </message>
    <message>
        <source>%1 finds a pile empty, and returns 0 at once.</source>
        <translation>%1에서는 한 더미가 비어 바로 0을 돌려줍니다.</translation>
    </message>
    <message>
        <source>%1 is known already: the memo returns %2 with no more work.</source>
        <translation>%1의 값은 이미 메모에 있습니다. 다시 계산하지 않고 %2점을 돌려줍니다.</translation>
    </message>
    <message>
        <source>The queue starts with one state: no cards gone, and a score of 0.</source>
        <translation>큐에는 처음에 상태 하나만 있습니다. 버린 카드는 없고 점수는 0입니다.</translation>
    </message>
    <message>
        <source>State %1 is %2 with score %3. A pile is empty, so this game is over.</source>
        <translation>%1번 상태는 %2, %3점입니다. 한 더미가 비어 이 게임은 끝났습니다.</translation>
    </message>
    <message>
        <source>State %1 is %2 with score %3, visit %4 to this cell. It adds %5 states to the queue.</source>
        <translation>%1번 상태는 %2, %3점입니다. 이 칸의 방문 횟수는 %4입니다. 큐에 상태 %5개를 넣습니다.</translation>
    </message>
    <message>
        <source>The queue is empty, and the best score is %1.</source>
        <translation>큐가 비었고 최고 점수는 %1점입니다.</translation>
    </message>
    <message>
        <source>The timeline stops here, before the search ends.</source>
        <translation>끝까지 가지 못하고 여기서 멈춥니다.</translation>
    </message>
    <message>
        <source>Visits to %1 so far: %2, one for each sequence of moves that leads there.</source>
        <translation>%1 칸에는 지금까지 %2번 왔습니다. 이 칸으로 오는 선택 순서마다 한 번씩입니다.</translation>
    </message>
    <message>
        <source>No game reaches %1, so the recursion never computes it.</source>
        <translation>%1 칸에는 어떤 게임도 갈 수 없어 재귀가 계산하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not filled yet. It needs the cells that its arrows come from.</source>
        <translation>%1 칸은 아직 비어 있습니다. 화살표가 시작되는 칸들이 필요합니다.</translation>
    </message>
    <message>
        <source>The wrong game starts at %1, which is unreachable.</source>
        <translation>실수한 게임은 어떤 게임도 갈 수 없는 %1에서 시작합니다.</translation>
    </message>
    <message>
        <source>On this input the mistake does not change the answer.</source>
        <translation>이 입력에서는 실수가 있어도 답이 같습니다.</translation>
    </message>
    <message>
        <source>The first cell to differ is %1: %2 instead of %3.</source>
        <translation>처음 달라지는 칸은 %1입니다. 올바른 값은 %3인데 %2입니다.</translation>
    </message>
    <message>
        <source>Table, bottom up</source>
        <translation>표 채우기 (뒤에서부터)</translation>
    </message>
    <message>
        <source>Memoized recursion</source>
        <translation>메모이제이션 재귀</translation>
    </message>
    <message>
        <source>Brute force with a queue</source>
        <translation>큐로 완전 탐색</translation>
    </message>
    <message>
        <source>discard left</source>
        <translation>왼쪽만 버리기</translation>
    </message>
    <message>
        <source>discard both</source>
        <translation>둘 다 버리기</translation>
    </message>
    <message>
        <source>take right</source>
        <translation>오른쪽 가져가기</translation>
    </message>
    <message>
        <source>Right card %1 is not smaller than left card %2, so it cannot be taken.</source>
        <translation>오른쪽 카드(%1)가 왼쪽 카드(%2)보다 작지 않아 가져갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The two ways to discard tie.</source>
        <translation>버리는 두 방법은 동점입니다.</translation>
    </message>
    <message>
        <source>Discarding the left card is best.</source>
        <translation>왼쪽만 버리는 것이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>Discarding both is best.</source>
        <translation>둘 다 버리는 것이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>Right card %1 is smaller than left card %2: taking it gives %1 + %3 = %4, as good as discarding the left card.</source>
        <translation>오른쪽 카드(%1)가 왼쪽 카드(%2)보다 작습니다. 가져가면 %1 + %3 = %4점으로, 왼쪽을 버릴 때와 같습니다.</translation>
    </message>
    <message>
        <source>Right card %1 is smaller than left card %2: taking it gives %1 + %3 = %4, better than discarding.</source>
        <translation>오른쪽 카드(%1)가 왼쪽 카드(%2)보다 작습니다. 가져가면 %1 + %3 = %4점으로, 버리는 것보다 좋습니다.</translation>
    </message>
    <message>
        <source>Move %1: discard the left card, %2. The score stays %4.</source>
        <translation>선택 %1: 왼쪽 카드(%2)를 버립니다. 점수는 그대로 %4점입니다.</translation>
    </message>
    <message>
        <source>Move %1: discard both cards, %2 and %3. The score stays %4.</source>
        <translation>선택 %1: 두 카드(%2, %3)를 모두 버립니다. 점수는 그대로 %4점입니다.</translation>
    </message>
    <message>
        <source>Move %1: take the right card, %3, against the left card %2. The score is now %4.</source>
        <translation>선택 %1: 왼쪽 카드(%2)를 두고 오른쪽 카드(%3)를 가져갑니다. 이제 %4점입니다.</translation>
    </message>
    <message>
        <source>A pile is empty, so the game is over.</source>
        <translation>한 더미가 비어 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>For N = %1, brute force visits %2 states, the table %3 and memoized recursion %4.</source>
        <translation>N = %1일 때 처리하는 상태는 완전 탐색 %2개, 표 채우기 %3개, 메모이제이션 %4개입니다.</translation>
    </message>
    <message>
        <source>The optimal game starts at (0, 0), and follows a best move from every cell.</source>
        <translation>최적 경로는 (0, 0)에서 시작해 칸마다 최적의 선택을 따라갑니다.</translation>
    </message>
    <message>
        <source>With a pile empty nothing more can be scored, so the last row and column are 0. The table fills backwards from there.</source>
        <translation>한 더미가 비면 더 얻을 점수가 없으므로 마지막 행과 열은 0입니다. 여기서부터 거꾸로 채웁니다.</translation>
    </message>
    <message>
        <source>Visits so far: %1</source>
        <translation>지금까지 방문: %1번</translation>
    </message>
    <message>
        <source>A pile is empty</source>
        <translation>한 더미가 비었습니다</translation>
    </message>
    <message>
        <source>Left card %1, right card %2</source>
        <translation>왼쪽 카드 %1, 오른쪽 카드 %2</translation>
    </message>
    <message>
        <source>This cell is unreachable</source>
        <translation>어떤 게임도 이 칸에 올 수 없습니다</translation>
    </message>
    <message>
        <source>no output</source>
        <translation>출력 없음</translation>
    </message>
    <message>
        <source>Expected: %1. Got: %2.</source>
        <translation>정답: %1. 출력: %2.</translation>
    </message>
    <message>
        <source>Error output:</source>
        <translation>오류 출력:</translation>
    </message>
    <message>
        <source>could not create a temporary folder: %1</source>
        <translation>임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 프로그램을 시작할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>expected a command to run</source>
        <translation>실행할 명령이 필요합니다</translation>
    </message>
    <message>
        <source>Dongsu&apos;s score N</source>
        <translation>동수 점수 N</translation>
    </message>
    <message>
        <source>Younghee&apos;s score M (tosses first)</source>
        <translation>영희 점수 M (먼저 던짐)</translation>
    </message>
    <message>
        <source>Possible query</source>
        <translation>가능한 질의</translation>
    </message>
    <message>
        <source>Impossible query</source>
        <translation>불가능한 질의</translation>
    </message>
    <message>
        <source>Is this score possible?</source>
        <translation>이 점수는 가능할까요?</translation>
    </message>
    <message>
        <source>Shade the region</source>
        <translation>가능한 영역 칠하기</translation>
    </message>
    <message>
        <source>%1 of the %2 scores are possible: those with 2N − M ≤ %3 and 2M − N ≤ %4.</source>
        <translation>점수 %2가지 중 %1가지가 가능합니다. 2N − M ≤ %3, 2M − N ≤ %4인 점수들입니다.</translation>
    </message>
    <message>
        <source>K = %1. Can a game end with Younghee on %2 and Dongsu on %3?</source>
        <translation>K = %1입니다. 영희 %2점, 동수 %3점으로 게임이 끝날 수 있을까요?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: the limit is %1 rounds</source>
        <translation>학습지로 만들기에는 입력이 너무 큽니다. %1라운드까지 들어갑니다</translation>
    </message>
    <message>
        <source>K = %1. In each round Younghee tosses a coin and then Dongsu does, and heads scores a point. The game stops as soon as one of them can no longer catch up. Shade every score that a game can end on.</source>
        <translation>K = %1입니다. 라운드마다 영희가 먼저, 동수가 다음에 동전을 던지고 앞면이면 1점을 얻습니다. 한 사람이 더는 동점도 만들 수 없으면 게임은 바로 끝납니다. 게임이 끝날 수 있는 점수를 모두 칠하세요.</translation>
    </message>
    <message>
        <source>How many scores are possible?</source>
        <translation>가능한 점수는 몇 가지일까요?</translation>
    </message>
    <message>
        <source>Can a game end at (M, N) = %1?</source>
        <translation>(M, N) = %1에서 끝날 수 있을까요?</translation>
    </message>
    <message>
        <source>H</source>
        <comment>heads</comment>
        <translation>앞</translation>
    </message>
    <message>
        <source>T</source>
        <comment>tails</comment>
        <translation>뒤</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>동점</translation>
    </message>
    <message>
        <source>probability (fair coin)</source>
        <translation>공정한 동전일 때 확률</translation>
    </message>
    <message>
        <source>Younghee %1, Dongsu %2</source>
        <translation>영희 %1, 동수 %2</translation>
    </message>
    <message>
        <source>Heads (H)</source>
        <translation>앞면 (H)</translation>
    </message>
    <message>
        <source>Tails (T)</source>
        <translation>뒷면 (T)</translation>
    </message>
    <message>
        <source>Choose heads or tails for each toss.</source>
        <translation>동전의 앞뒤를 직접 골라 보세요.</translation>
    </message>
    <message>
        <source>%1 tosses next.</source>
        <translation>이번에는 %1 차례입니다.</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>%1에서 종료</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>Coin game</source>
        <translation>동전 게임</translation>
    </message>
    <message>
        <source>Two players toss a coin, and stop as soon as one cannot catch up. Which final scores are possible?</source>
        <translation>두 사람이 동전을 던지다가 한 사람이 따라잡을 수 없으면 멈춥니다. 어떤 최종 점수가 가능할까요?</translation>
    </message>
    <message>
        <source>A game has K rounds. In each, Younghee tosses a coin and then Dongsu does.</source>
        <translation>게임은 K라운드입니다. 라운드마다 영희가 먼저, 동수가 다음에 동전을 던집니다.</translation>
    </message>
    <message>
        <source>Heads scores a point. Younghee&apos;s score is M and Dongsu&apos;s is N.</source>
        <translation>앞면이 나오면 1점을 얻습니다. 영희의 점수가 M, 동수의 점수가 N입니다.</translation>
    </message>
    <message>
        <source>The game stops at once, even in the middle of a round, when one player could not even tie by scoring on every remaining toss.</source>
        <translation>한 사람이 남은 기회에 모두 점수를 얻어도 동점이 될 수 없으면, 라운드 도중이라도 게임이 바로 끝납니다.</translation>
    </message>
    <message>
        <source>The number of rounds K; the number of queries C; C lines with a score M N, each from 0 to K.</source>
        <translation>라운드 수 K, 질의 수 C, 그리고 점수 M N을 적은 C개의 줄. 점수는 0 이상 K 이하입니다.</translation>
    </message>
    <message>
        <source>A line for each query: 1 if a game can end with that score, and 0 if none can.</source>
        <translation>질의마다 한 줄씩, 그 점수로 끝날 수 있으면 1, 없으면 0.</translation>
    </message>
    <message>
        <source>Let gap = |M − N| and left = K − max(M, N). A tie is always possible. Otherwise gap − left may be at most 1 when Dongsu leads, and at most 2 when Younghee leads, because she tosses first.</source>
        <translation>gap = |M − N|, left = K − max(M, N)이라고 합시다. 동점은 언제나 가능합니다. 그 밖에는 gap − left가 동수가 앞설 때 1 이하, 먼저 던지는 영희가 앞설 때 2 이하여야 합니다.</translation>
    </message>
    <message>
        <source>From the Korea Olympiad in Informatics of 2015; problem 10837 of Baekjoon Online Judge.</source>
        <translation>출처: 2015년 한국정보올림피아드, 백준 온라인 저지 10837번.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>색칠 기준</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>승자</translation>
    </message>
    <message>
        <source>Swapped scores</source>
        <translation>뒤집은 점수</translation>
    </message>
    <message>
        <source>Still in play</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Younghee&apos;s margin</source>
        <translation>영희의 허용 차이</translation>
    </message>
    <message>
        <source>Dongsu&apos;s margin</source>
        <translation>동수의 허용 차이</translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation>동전 던지기</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>질의</translation>
    </message>
    <message>
        <source>Boundary lines</source>
        <translation>경계선</translation>
    </message>
    <message>
        <source>Game path</source>
        <translation>게임의 경로</translation>
    </message>
    <message>
        <source>the number of rounds</source>
        <translation>라운드 수</translation>
    </message>
    <message>
        <source>the number of queries</source>
        <translation>질의 수</translation>
    </message>
    <message>
        <source>1 query</source>
        <translation>질의 1개</translation>
    </message>
    <message>
        <source>%1 queries</source>
        <translation>질의 %1개</translation>
    </message>
    <message>
        <source>another query</source>
        <translation>또 다른 질의</translation>
    </message>
    <message>
        <source>Younghee&apos;s score</source>
        <translation>영희의 점수</translation>
    </message>
    <message>
        <source>Dongsu&apos;s score</source>
        <translation>동수의 점수</translation>
    </message>
    <message>
        <source>Both sides of the boundary</source>
        <translation>경계선의 안과 밖</translation>
    </message>
    <message>
        <source>Official sample</source>
        <translation>공식 예제</translation>
    </message>
    <message>
        <source>(2, 0) but not (0, 2)</source>
        <translation>(2, 0)은 되고 (0, 2)는 안 된다</translation>
    </message>
    <message>
        <source>One round allows everything</source>
        <translation>한 라운드면 모두 가능하다</translation>
    </message>
    <message>
        <source>Every tie is possible</source>
        <translation>동점은 언제나 가능하다</translation>
    </message>
    <message>
        <source>Scores possible in only one order</source>
        <translation>한쪽으로만 가능한 점수</translation>
    </message>
    <message>
        <source>Half of all scores, at 1,000 rounds</source>
        <translation>1,000라운드에서는 절반이 가능하다</translation>
    </message>
    <message>
        <source>Mixed scores</source>
        <translation>고루 섞인 점수</translation>
    </message>
    <message>
        <source>Scores on the boundary</source>
        <translation>경계선 위의 점수</translation>
    </message>
    <message>
        <source>Swapped pairs</source>
        <translation>서로 뒤집은 점수 쌍</translation>
    </message>
    <message>
        <source>Every score</source>
        <translation>모든 점수</translation>
    </message>
    <message>
        <source>Both players get the margin 1</source>
        <translation>두 사람의 허용 차이를 모두 1로 봅니다</translation>
    </message>
    <message>
        <source>Younghee tosses first, so her margin is 2.</source>
        <translation>영희는 먼저 던지므로 허용 차이가 2입니다.</translation>
    </message>
    <message>
        <source>Both players get the margin 2</source>
        <translation>두 사람의 허용 차이를 모두 2로 봅니다</translation>
    </message>
    <message>
        <source>Dongsu tosses second, so his margin is 1.</source>
        <translation>동수는 나중에 던지므로 허용 차이가 1입니다.</translation>
    </message>
    <message>
        <source>The margins are swapped</source>
        <translation>두 허용 차이가 서로 바뀌었습니다</translation>
    </message>
    <message>
        <source>There is no margin at all</source>
        <translation>허용 차이가 전혀 없습니다</translation>
    </message>
    <message>
        <source>The toss that decides the game still counts: allow 2 for Younghee and 1 for Dongsu.</source>
        <translation>승부를 가른 동전도 점수에 들어갑니다. 영희에게 2, 동수에게 1을 허용하세요.</translation>
    </message>
    <message>
        <source>The early stop is ignored</source>
        <translation>조기 종료를 무시합니다</translation>
    </message>
    <message>
        <source>The game ends as soon as one player cannot catch up.</source>
        <translation>한 사람이 동점도 만들 수 없으면 게임은 바로 끝납니다.</translation>
    </message>
    <message>
        <source>toss</source>
        <translation>던지기</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>No queries</source>
        <translation>질의 없음</translation>
    </message>
    <message>
        <source>%1 of %2 possible</source>
        <translation>%2개 중 %1개 가능</translation>
    </message>
    <message>
        <source>Trying the margins %1 for Younghee and %2 for Dongsu. The scores that they get wrong are marked.</source>
        <translation>허용 차이를 바꿔 봅니다: 영희 %1, 동수 %2. 실제 게임과 어긋나는 점수가 표시됩니다.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>라운드 수</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>질의 수</translation>
    </message>
    <message>
        <source>Click a score to add or remove a query.</source>
        <translation>점수를 눌러 질의를 넣거나 빼세요.</translation>
    </message>
    <message>
        <source>Rounds K</source>
        <translation>라운드 수 K</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>Only in this order</source>
        <translation>이 순서일 때만 가능</translation>
    </message>
    <message>
        <source>Swapped: impossible</source>
        <translation>그것을 뒤집은 점수 (불가능)</translation>
    </message>
    <message>
        <source>Possible both ways</source>
        <translation>양쪽 모두 가능</translation>
    </message>
    <message>
        <source>Ended or passed</source>
        <translation>끝났거나 지나감</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>도달 못 함</translation>
    </message>
    <message>
        <source>Probability (log)</source>
        <translation>확률 (로그 눈금)</translation>
    </message>
    <message>
        <source>Younghee wins</source>
        <translation>영희 승</translation>
    </message>
    <message>
        <source>Dongsu wins</source>
        <translation>동수 승</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>no tosses left</source>
        <translation>남은 기회가 없어</translation>
    </message>
    <message>
        <source>1 toss left</source>
        <translation>남은 기회가 한 번뿐이라</translation>
    </message>
    <message>
        <source>%1 tosses left</source>
        <translation>남은 기회가 %1번뿐이라</translation>
    </message>
    <message>
        <source>Younghee</source>
        <translation>영희</translation>
    </message>
    <message>
        <source>Dongsu</source>
        <translation>동수</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>가능</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>Round %1: %2 tosses heads.</source>
        <translation>%1라운드: %2의 동전은 앞면입니다.</translation>
    </message>
    <message>
        <source>Round %1: %2 tosses tails.</source>
        <translation>%1라운드: %2의 동전은 뒷면입니다.</translation>
    </message>
    <message>
        <source>The score is now %1.</source>
        <translation>이제 점수는 %1입니다.</translation>
    </message>
    <message>
        <source>The score stays %1.</source>
        <translation>점수는 그대로 %1입니다.</translation>
    </message>
    <message>
        <source>That was the last toss, and the game ends in a tie at %1.</source>
        <translation>마지막 동전이었습니다. 게임은 %1 무승부로 끝납니다.</translation>
    </message>
    <message>
        <source>%1 has %2 with %3 and cannot reach %4, so the game stops at %5.</source>
        <translation>%1는 %2점이고 %3 %4점을 따라잡을 수 없으므로, 게임은 %5에서 끝납니다.</translation>
    </message>
    <message>
        <source>Which scores can a game of 1 round end on?</source>
        <translation>1라운드 게임은 어떤 점수로 끝날 수 있을까요?</translation>
    </message>
    <message>
        <source>Which scores can a game of %1 rounds end on?</source>
        <translation>%1라운드 게임은 어떤 점수로 끝날 수 있을까요?</translation>
    </message>
    <message>
        <source>%1 is possible. This game will end there. Younghee tosses first.</source>
        <translation>%1 점수는 가능합니다. 이 게임이 그 점수로 끝납니다. 영희가 먼저 던집니다.</translation>
    </message>
    <message>
        <source>It never gets to %1.</source>
        <translation>%1까지는 가지 못합니다.</translation>
    </message>
    <message>
        <source>%1 is a tie, and every tie is possible.</source>
        <translation>%1 점수는 동점이고, 동점은 언제나 가능합니다.</translation>
    </message>
    <message>
        <source>%1 is possible: gap − left = %2 − %3, and %4&apos;s margin allows up to %5.</source>
        <translation>%1 점수는 가능합니다. gap − left = %2 − %3이고, %4의 허용 차이는 %5까지입니다.</translation>
    </message>
    <message>
        <source>%1 is impossible: gap − left = %2 − %3, but %4&apos;s margin allows only %5.</source>
        <translation>%1 점수는 불가능합니다. gap − left = %2 − %3인데, %4의 허용 차이는 %5뿐입니다.</translation>
    </message>
    <message>
        <source>Probability with a fair coin: %1</source>
        <translation>공정한 동전일 때 확률: %1</translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation>%1번 질의</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>칸으로 이동</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Language default</source>
        <translation>언어별 기본값</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사하는 중…</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>제한 시간(초)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Preview page</source>
        <translation>미리 볼 쪽</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>그림을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>현재 단계</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>여러 단계</translation>
    </message>
    <message>
        <source>A storyboard</source>
        <translation>스토리보드</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>수업 전체</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>슬라이드 16:9</translation>
    </message>
    <message>
        <source>A4, portrait</source>
        <translation>A4 세로</translation>
    </message>
    <message>
        <source>A4, landscape</source>
        <translation>A4 가로</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>직접 입력</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>The current zoom</source>
        <translation>지금 확대한 부분</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>그림 전체</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>투명 배경</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 단계</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Generate an Input</source>
        <translation>입력 만들기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>제한</translation>
    </message>
    <message>
        <source>Original problem</source>
        <translation>원래 문제</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>사용 설명서</translation>
    </message>
    <message>
        <source>✓ matches</source>
        <translation>✓ 일치</translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation>≠ 다름</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>케이스 %1</translation>
    </message>
    <message>
        <source>the range must not run backwards; the steps run from 0 to %1</source>
        <translation>범위가 거꾸로입니다. 단계는 0부터 %1까지입니다</translation>
    </message>
    <message>
        <source>%1 steps were reduced to %2 frames, keeping every event</source>
        <translation>%1단계 중 %2장면만 담았습니다. 주요 장면은 모두 들어 있습니다</translation>
    </message>
    <message>
        <source>%1 steps were reduced to %2 frames, keeping as many events as fit</source>
        <translation>%1단계 중 %2장면만 담았습니다. 주요 장면을 먼저 골랐습니다</translation>
    </message>
    <message>
        <source>width and height must each be from %1 to %2 pixels</source>
        <translation>너비와 높이는 각각 %1 이상 %2 이하의 픽셀이어야 합니다</translation>
    </message>
    <message>
        <source>the number of frames must be from %1 to %2</source>
        <translation>프레임 수는 %1 이상 %2 이하여야 합니다</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>이 크기의 그림을 그리기에는 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation>GIF를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>expected text, but this is a binary file</source>
        <translation>텍스트가 아닌 이진 파일입니다</translation>
    </message>
    <message>
        <source>the file starts as %1 text, but is damaged or incomplete</source>
        <translation>%1 텍스트로 시작하지만 손상되었거나 잘린 파일입니다</translation>
    </message>
    <message>
        <source>the text has characters that cannot be saved in the file&apos;s encoding, %1. Use Save As to save it as UTF-8</source>
        <translation>파일의 인코딩(%1)으로는 쓸 수 없는 글자가 있습니다. 다른 이름으로 저장하면 UTF-8로 저장됩니다</translation>
    </message>
    <message>
        <source>expected a file, but this is a folder</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>파일은 %1 MiB까지 읽을 수 있는데 그보다 큽니다</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>읽기 전용입니다</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>케이스 1개</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>케이스 %1개</translation>
    </message>
    <message>
        <source>%1 (%2 after a leading count)</source>
        <translation>%1 (첫 줄의 개수 뒤에 %2)</translation>
    </message>
    <message>
        <source>this input can be read both as %1 and as %2; choose the problem</source>
        <translation>두 가지로 읽힙니다: %1, %2. 문제를 골라 주세요</translation>
    </message>
    <message>
        <source>a file can have at most %1 cases, and another starts here</source>
        <translation>한 파일에는 케이스 %1개까지 들어가는데 여기서 하나가 더 시작됩니다</translation>
    </message>
    <message>
        <source>expected the end of the case, but found “%1”</source>
        <translation>케이스가 끝나야 할 자리입니다. 읽은 내용: “%1”</translation>
    </message>
    <message>
        <source>expected %1, as this line says, but found %2</source>
        <translation>이 줄에 따르면 %1가 있어야 하는데 %2개입니다</translation>
    </message>
    <message>
        <source>the lines do not follow the problem&apos;s input format, so the numbers were read in order</source>
        <translation>줄 구성이 원래 형식과 달라 숫자를 차례대로 읽었습니다</translation>
    </message>
    <message>
        <source>“%1” was read as the number of cases</source>
        <translation>“%1” 값을 케이스 수로 읽었습니다</translation>
    </message>
    <message>
        <source>a new case starts here, with no separator before it</source>
        <translation>구분 없이 여기서 새 케이스가 시작됩니다</translation>
    </message>
    <message>
        <source>“%1” was read as the answer to the case above it</source>
        <translation>“%1” 값을 바로 위 케이스의 답으로 읽었습니다</translation>
    </message>
    <message>
        <source>skipped numbers that are commented out: %1</source>
        <translation>주석 안의 숫자는 건너뛰었습니다: %1</translation>
    </message>
    <message>
        <source>this answer has no case, and was ignored</source>
        <translation>케이스가 없는 답이라 무시했습니다</translation>
    </message>
    <message>
        <source>%1 has no readable answers, and was ignored</source>
        <translation>%1 파일에는 읽을 수 있는 답이 없어 무시했습니다</translation>
    </message>
    <message>
        <source>the end of the case</source>
        <translation>케이스의 끝</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>expected %1, but found %2, which is not a number</source>
        <translation>%1 자리에 숫자가 아닌 것이 있습니다: %2</translation>
    </message>
    <message>
        <source>expected %1, a whole number, but found %2</source>
        <translation>%1 자리에는 정수가 필요합니다. 읽은 내용: %2</translation>
    </message>
    <message>
        <source>expected %1, from %2 to %3, but found %4</source>
        <translation>%1 값은 %2 이상 %3 이하여야 합니다. 읽은 내용: %4</translation>
    </message>
    <message>
        <source>for %1 the judge allows %2 to %3, and this is %4</source>
        <translation>원래 문제에서 %1 값은 %2 이상 %3 이하인데 여기서는 %4입니다</translation>
    </message>
    <message>
        <source>expected the line to end after %1, but found %2</source>
        <translation>%1 다음에 줄이 끝나야 합니다. 읽은 내용: %2</translation>
    </message>
    <message>
        <source>expected %2, as line %1 says, but found only %3</source>
        <translation>%1행에서 예고한 것은 %2인데 %3개뿐입니다</translation>
    </message>
    <message>
        <source>expected %2, as line %1 says, but found %3 and then %4</source>
        <translation>%1행에서 예고한 것은 %2인데 %3개 다음에 다른 내용이 있습니다: %4</translation>
    </message>
    <message>
        <source>expected %1, but found %2, %3; line %4 says %5</source>
        <translation>%1 자리에 %2 항목(%3)이 있습니다. %4행에서 예고한 것은 %5입니다</translation>
    </message>
    <message>
        <source>expected %1, as line %2 says, but this line has %3</source>
        <translation>%2행에서 예고한 것은 %1인데 이 줄에는 %3개가 있습니다</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 값이 필요합니다. 읽은 내용: %2</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>%1행: %2.</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>%1 입력으로 읽었습니다</translation>
    </message>
    <message>
        <source>read as %1, %2</source>
        <translation>%1 입력으로 읽었습니다 (%2)</translation>
    </message>
    <message>
        <source>the tests were extracted from the JSON; line numbers refer to the extracted text</source>
        <translation>JSON에서 테스트를 꺼냈습니다. 줄 번호는 꺼낸 텍스트 기준입니다</translation>
    </message>
    <message>
        <source>skipped as text: %1</source>
        <translation>글로 보고 건너뛰었습니다: %1</translation>
    </message>
    <message>
        <source>the stated answer</source>
        <translation>파일에 적힌 답</translation>
    </message>
    <message>
        <source>the answer in %1</source>
        <translation>%1 파일의 답</translation>
    </message>
    <message>
        <source>%1, %2, matches the computed answer</source>
        <translation>%1(%2)이 계산한 답과 같습니다</translation>
    </message>
    <message>
        <source>%1 differs from the computed answer, first at number %2, where the computed value is %3</source>
        <translation>%1이 계산한 답과 다릅니다. %2번 값에서 처음 다르고, 계산한 값은 %3입니다</translation>
    </message>
    <message>
        <source>%1, %2, differs from the computed answer, %3</source>
        <translation>%1(%2)이 계산한 답(%3)과 다릅니다</translation>
    </message>
    <message>
        <source>the JSON is damaged at line %1, column %2: %3</source>
        <translation>JSON의 %1행 %2열이 손상되었습니다: %3</translation>
    </message>
    <message>
        <source>expected text in the “input” field of JSON test %1</source>
        <translation>JSON의 %1번 테스트에 “input” 텍스트가 필요합니다</translation>
    </message>
    <message>
        <source>expected a list of “tests” in the JSON, but found none</source>
        <translation>JSON에 “tests” 목록이 없습니다</translation>
    </message>
    <message>
        <source>this is not a Stepboard lesson</source>
        <translation>Stepboard 수업 파일이 아닙니다</translation>
    </message>
    <message>
        <source>this lesson has format version %1, and needs a newer Stepboard: this one reads up to version %2</source>
        <translation>이 수업의 형식은 %1판이어서 더 새로운 Stepboard가 필요합니다. 지금 프로그램은 %2판까지 읽습니다</translation>
    </message>
    <message>
        <source>the lesson is damaged: %1</source>
        <translation>수업 파일이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>slide %1 is damaged: %2</source>
        <translation>%1번 슬라이드가 손상되었습니다: %2</translation>
    </message>
    <message>
        <source>it is damaged or from a newer Stepboard, so it was not overwritten. Choose another name</source>
        <translation>손상되었거나 더 새로운 Stepboard의 파일이어서 그대로 두었습니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>the lesson has no slides</source>
        <translation>수업에 슬라이드가 없습니다</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have unsaved edits.</source>
        <translation>디스크의 파일이 바뀌었는데 저장하지 않은 수정이 있습니다.</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>파일 불러오기</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>내 수정 유지</translation>
    </message>
    <message>
        <source>Solving was stopped.</source>
        <translation>풀이를 중단했습니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>푸는 중…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>Type or paste an input on the left.</source>
        <translation>왼쪽에 입력을 적거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Outdated: showing the last valid input</source>
        <translation>이전 그림: 마지막으로 올바르던 입력입니다</translation>
    </message>
    <message>
        <source>Input text</source>
        <translation>입력 텍스트</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (자동)</translation>
    </message>
    <message>
        <source>Detect the problem</source>
        <translation>문제 자동 판별</translation>
    </message>
    <message>
        <source>Case %1 of %2 (error)</source>
        <translation>케이스 %1 / %2 (오류)</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>케이스 %1 / %2</translation>
    </message>
    <message>
        <source>Read the input as</source>
        <translation>입력을 읽을 문제</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>Go to the error</source>
        <translation>오류로 이동</translation>
    </message>
    <message>
        <source>Text page</source>
        <translation>텍스트의 쪽</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>쪽</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Copy the whole program, with its input and output</source>
        <translation>입출력을 포함한 프로그램 전체를 복사합니다</translation>
    </message>
    <message>
        <source>2 / s</source>
        <translation>초당 2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>단계 번호</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>%1 has no track “%2”; it has %3</source>
        <translation>%1에는 “%2” 타임라인이 없습니다. 있는 것: %3</translation>
    </message>
    <message>
        <source>%1 has no layer “%2”; it has %3</source>
        <translation>%1에는 “%2” 표시 항목이 없습니다. 있는 것: %3</translation>
    </message>
    <message>
        <source>there is no step %1: the steps run from 0 to %2</source>
        <translation>%1단계는 없습니다. 단계는 0부터 %2까지입니다</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>몸이 있는 칸</translation>
    </message>
    <message>
        <source>Left turn</source>
        <translation>왼쪽 회전</translation>
    </message>
    <message>
        <source>Right turn</source>
        <translation>오른쪽 회전</translation>
    </message>
    <message>
        <source>When does it end?</source>
        <translation>언제 끝날까요?</translation>
    </message>
    <message>
        <source>How does it end?</source>
        <translation>어떻게 끝날까요?</translation>
    </message>
    <message>
        <source>Where is the head?</source>
        <translation>머리는 어디에 있을까요?</translation>
    </message>
    <message>
        <source>Does it grow?</source>
        <translation>길어질까요?</translation>
    </message>
    <message>
        <source>This is second %1. In which second does the game end?</source>
        <translation>지금은 %1초입니다. 게임은 몇 초에 끝날까요?</translation>
    </message>
    <message>
        <source>This is second %1. What will the head run into?</source>
        <translation>지금은 %1초입니다. 머리는 무엇에 부딪힐까요?</translation>
    </message>
    <message>
        <source>The wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Its own body</source>
        <translation>자기 몸</translation>
    </message>
    <message>
        <source>this input is too large for a worksheet: the limits are a board of %1, %2 turns and %3 seconds</source>
        <translation>학습지로 만들기에는 입력이 너무 큽니다. 보드 크기 %1, 방향 전환 %2번, %3초까지 들어갑니다</translation>
    </message>
    <message>
        <source>Where is the head after second %1?</source>
        <translation>%1초 뒤에 머리는 어디에 있을까요?</translation>
    </message>
    <message>
        <source>In which second does the game end?</source>
        <translation>게임은 몇 초에 끝날까요?</translation>
    </message>
    <message>
        <source>There are no more turns.</source>
        <translation>남은 방향 전환은 없습니다.</translation>
    </message>
    <message>
        <source>Upcoming turns: %1</source>
        <translation>남은 방향 전환: %1</translation>
    </message>
    <message>
        <source>This is second %1, and the snake faces %2. Does it grow in the next second?</source>
        <translation>지금은 %1초이고 뱀은 %2을 봅니다. 다음 1초에 길어질까요?</translation>
    </message>
    <message>
        <source>second</source>
        <translation>초</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>다음 회전</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>never reached</source>
        <translation>그 전에 끝남</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Ends at second %1</source>
        <translation>%1초에 종료</translation>
    </message>
    <message>
        <source>Second %1</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>뱀</translation>
    </message>
    <message>
        <source>A snake crawls over a square board, eating apples. In which second does it crash?</source>
        <translation>뱀이 정사각형 보드를 기어 다니며 사과를 먹습니다. 몇 초에 부딪힐까요?</translation>
    </message>
    <message>
        <source>The snake starts on (1, 1), one cell long, facing right.</source>
        <translation>뱀은 (1, 1)에서 길이 1로, 오른쪽을 보며 출발합니다.</translation>
    </message>
    <message>
        <source>Each second the head moves one cell. If it hits the wall or the body, the game ends in that second.</source>
        <translation>1초마다 머리가 한 칸 나아갑니다. 벽 밖이거나 자기 몸이면 그 초에 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>If the new cell has an apple, the snake eats it and the tail stays. Otherwise the tail moves forward one cell.</source>
        <translation>사과가 있으면 사과는 사라지고 꼬리는 그대로입니다. 없으면 꼬리가 한 칸 줄어듭니다.</translation>
    </message>
    <message>
        <source>Then the snake makes the turn set for that second, if any: L is left and D is right. After the last turn, it goes straight on.</source>
        <translation>그 초에 방향 전환이 있으면 이동한 뒤에 돕니다. L은 왼쪽, D는 오른쪽입니다. 전환이 끝나면 곧장 갑니다.</translation>
    </message>
    <message>
        <source>In the original problem the head moves first, so the cell that the tail is about to leave still counts as body. Under the tail-first rule the head may enter it.</source>
        <translation>채점 기준에서는 머리가 먼저 움직이므로 꼬리가 막 떠날 칸도 몸입니다. 꼬리 먼저 규칙에서는 그 칸에 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>The board size N; the number of apples K; K lines with a row and a column; the number of turns L; L lines with a second, counted from the start, and L or D.</source>
        <translation>보드 크기 N, 사과 수 K, 행과 열을 적은 K개의 줄, 방향 전환 수 L, 시작부터 센 초와 L 또는 D를 적은 L개의 줄.</translation>
    </message>
    <message>
        <source>The second in which the game ends.</source>
        <translation>게임이 끝나는 초.</translation>
    </message>
    <message>
        <source>Keep the body in a deque, from tail to head, and a grid of occupied cells. Each second is then a push and at most one pop.</source>
        <translation>몸을 꼬리부터 머리까지 덱에 담고, 몸이 있는 칸을 배열에 표시합니다. 그러면 1초는 넣기 한 번과 많아야 빼기 한 번입니다.</translation>
    </message>
    <message>
        <source>From a Croatian high-school competition of 2005; problem 3190 of Baekjoon Online Judge.</source>
        <translation>출처: 2005년 크로아티아 고등학생 대회, 백준 온라인 저지 3190번.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Second by second</source>
        <translation>1초씩</translation>
    </message>
    <message>
        <source>Detailed steps</source>
        <translation>1초를 나누어</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>지나온 길</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>방향을 바꾸는 칸</translation>
    </message>
    <message>
        <source>Occupied grid</source>
        <translation>몸이 있는 칸</translation>
    </message>
    <message>
        <source>Both rules side by side</source>
        <translation>두 규칙 나란히</translation>
    </message>
    <message>
        <source>the board size</source>
        <translation>보드 크기</translation>
    </message>
    <message>
        <source>the number of apples</source>
        <translation>사과 수</translation>
    </message>
    <message>
        <source>1 apple</source>
        <translation>사과 1개</translation>
    </message>
    <message>
        <source>%1 apples</source>
        <translation>사과 %1개</translation>
    </message>
    <message>
        <source>another apple</source>
        <translation>또 다른 사과</translation>
    </message>
    <message>
        <source>an apple&apos;s row</source>
        <translation>사과의 행</translation>
    </message>
    <message>
        <source>an apple&apos;s column</source>
        <translation>사과의 열</translation>
    </message>
    <message>
        <source>the number of turns</source>
        <translation>방향 전환 수</translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation>방향 전환 1번</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>방향 전환 %1번</translation>
    </message>
    <message>
        <source>another turn</source>
        <translation>또 다른 방향 전환</translation>
    </message>
    <message>
        <source>a turn time</source>
        <translation>방향 전환 시각</translation>
    </message>
    <message>
        <source>a turn&apos;s letter, L or D</source>
        <translation>방향 글자(L 또는 D)</translation>
    </message>
    <message>
        <source>expected an apple on a free cell, but found one on (1, 1), where the snake starts</source>
        <translation>사과는 빈칸에 있어야 하는데 뱀이 출발하는 (1, 1)에 있습니다</translation>
    </message>
    <message>
        <source>turn times must increase: expected a time after %1, but found “%2”</source>
        <translation>방향 전환 시각은 커져야 합니다. %1초 이후여야 하는데 “%2”입니다</translation>
    </message>
    <message>
        <source>the apple “%1” is listed twice, and counts once</source>
        <translation>사과 “%1” 항목이 두 번 있어 한 번만 셉니다</translation>
    </message>
    <message>
        <source>expected a turn, L or D (right is written D), but found “%1”</source>
        <translation>방향은 L 또는 D여야 합니다 (오른쪽은 D). 읽은 내용: “%1”</translation>
    </message>
    <message>
        <source>Chasing its own tail</source>
        <translation>제 꼬리를 쫓는 뱀</translation>
    </message>
    <message>
        <source>The turn comes after the move</source>
        <translation>이동한 다음에 돈다</translation>
    </message>
    <message>
        <source>An apple is eaten only once</source>
        <translation>사과는 한 번만 먹는다</translation>
    </message>
    <message>
        <source>Straight on after the last turn</source>
        <translation>마지막 회전 뒤에는 곧장 간다</translation>
    </message>
    <message>
        <source>Long enough to bite itself</source>
        <translation>제 몸을 물 만큼 긴 뱀</translation>
    </message>
    <message>
        <source>Filling the whole board</source>
        <translation>보드를 가득 채우는 뱀</translation>
    </message>
    <message>
        <source>Lives long and eats</source>
        <translation>오래 살며 먹는 뱀</translation>
    </message>
    <message>
        <source>Fills the board</source>
        <translation>보드 채우기</translation>
    </message>
    <message>
        <source>Chases its tail</source>
        <translation>꼬리 쫓기</translation>
    </message>
    <message>
        <source>Crowded and random</source>
        <translation>빽빽한 무작위</translation>
    </message>
    <message>
        <source>Follows the tail-first rule; the judge does not</source>
        <translation>꼬리 먼저 규칙을 따릅니다. 채점 기준은 다릅니다</translation>
    </message>
    <message>
        <source>For the judge, test the body before the tail moves.</source>
        <translation>채점 기준에 맞추려면 꼬리를 옮기기 전에 몸을 검사하세요.</translation>
    </message>
    <message>
        <source>Follows the judge&apos;s head-first rule, not the selected rule</source>
        <translation>고른 규칙이 아니라 채점 기준인 머리 먼저 규칙을 따릅니다</translation>
    </message>
    <message>
        <source>For tail first, move the tail before testing the body.</source>
        <translation>꼬리 먼저 규칙에서는 몸을 검사하기 전에 꼬리를 옮기세요.</translation>
    </message>
    <message>
        <source>An eaten apple stays on the board</source>
        <translation>먹은 사과가 보드에 남습니다</translation>
    </message>
    <message>
        <source>Remove the apple when it is eaten.</source>
        <translation>먹은 사과는 지우세요.</translation>
    </message>
    <message>
        <source>The start cell is never marked as body</source>
        <translation>출발 칸을 몸으로 표시하지 않습니다</translation>
    </message>
    <message>
        <source>Mark (1, 1) as occupied before the first move.</source>
        <translation>첫 이동 전에 (1, 1) 칸을 몸으로 표시하세요.</translation>
    </message>
    <message>
        <source>X is read as the time since the last turn</source>
        <translation>X를 지난 회전부터 기다리는 시간으로 읽습니다</translation>
    </message>
    <message>
        <source>X counts from the start of the game.</source>
        <translation>X는 게임 시작부터 센 시각입니다.</translation>
    </message>
    <message>
        <source>The turn is made before the move</source>
        <translation>이동하기 전에 방향을 바꿉니다</translation>
    </message>
    <message>
        <source>Turn at the end of second X, after its move.</source>
        <translation>X초의 이동이 끝난 뒤에 도세요.</translation>
    </message>
    <message>
        <source>L and D are swapped</source>
        <translation>L과 D가 바뀌었습니다</translation>
    </message>
    <message>
        <source>L is anticlockwise and D is clockwise.</source>
        <translation>L은 반시계 방향, D는 시계 방향입니다.</translation>
    </message>
    <message>
        <source>Row and column are swapped</source>
        <translation>행과 열이 바뀌었습니다</translation>
    </message>
    <message>
        <source>An apple&apos;s first number is its row.</source>
        <translation>사과 위치는 행, 열 순서로 주어집니다.</translation>
    </message>
    <message>
        <source>Apples are read from 0</source>
        <translation>사과 위치를 0부터 셉니다</translation>
    </message>
    <message>
        <source>Rows and columns in the input count from 1.</source>
        <translation>입력의 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>The wall is one cell too near</source>
        <translation>벽이 한 칸 가깝습니다</translation>
    </message>
    <message>
        <source>Row N and column N are on the board.</source>
        <translation>N행과 N열도 보드 안입니다.</translation>
    </message>
    <message>
        <source>The wall is one cell too far</source>
        <translation>벽이 한 칸 멉니다</translation>
    </message>
    <message>
        <source>Row N + 1 and column N + 1 are beyond the wall.</source>
        <translation>N + 1행과 N + 1열은 벽 밖입니다.</translation>
    </message>
    <message>
        <source>The top and left walls are one cell too far</source>
        <translation>위쪽과 왼쪽 벽이 한 칸 멉니다</translation>
    </message>
    <message>
        <source>Row 0 and column 0 are beyond the wall.</source>
        <translation>0행과 0열은 벽 밖입니다.</translation>
    </message>
    <message>
        <source>The game stops after the last turn</source>
        <translation>마지막 방향 전환 뒤에 게임을 끝내 버립니다</translation>
    </message>
    <message>
        <source>Go straight on until the snake crashes.</source>
        <translation>부딪힐 때까지 곧장 가야 합니다.</translation>
    </message>
    <message>
        <source>The answer is one second short</source>
        <translation>답이 1초 모자랍니다</translation>
    </message>
    <message>
        <source>The second of the crash counts too.</source>
        <translation>부딪히는 그 초도 세어야 합니다.</translation>
    </message>
    <message>
        <source>Eats an apple</source>
        <translation>사과를 먹음</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>방향 전환</translation>
    </message>
    <message>
        <source>Show difference</source>
        <translation>차이 보기</translation>
    </message>
    <message>
        <source>Compare the rules</source>
        <translation>규칙 비교</translation>
    </message>
    <message>
        <source>row, column</source>
        <translation>행, 열</translation>
    </message>
    <message>
        <source>board size</source>
        <translation>보드 크기</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>사과 수</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>전환 수</translation>
    </message>
    <message>
        <source>Click a cell to place or remove an apple.</source>
        <translation>칸을 눌러 사과를 놓거나 치우세요.</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>보드 크기</translation>
    </message>
    <message>
        <source>Turn at second %1</source>
        <translation>%1초의 회전</translation>
    </message>
    <message>
        <source>Left (L)</source>
        <translation>왼쪽 (L)</translation>
    </message>
    <message>
        <source>Right (D)</source>
        <translation>오른쪽 (D)</translation>
    </message>
    <message>
        <source>Second %1: there are no more turns, and the program stops counting.</source>
        <translation>%1초: 방향 전환이 끝나자 프로그램이 세기를 멈춥니다.</translation>
    </message>
    <message>
        <source>Second %1: the head moves to %2, beyond the wall, so the game ends.</source>
        <translation>%1초: 머리가 벽 밖의 %2 칸으로 나가 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Second %1: the head moves into %2. The tail has not left it yet, so the game ends.</source>
        <translation>%1초: 머리가 %2 칸에 들어갑니다. 꼬리가 아직 그 칸에 있어 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Second %1: the head moves into %2, which is part of the body, so the game ends.</source>
        <translation>%1초: 머리가 자기 몸인 %2 칸에 부딪혀 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Second %1: the head eats the apple on %2, so the tail stays and the length is %3.</source>
        <translation>%1초: 머리가 %2 칸의 사과를 먹습니다. 꼬리는 그대로이고 길이는 %3입니다.</translation>
    </message>
    <message>
        <source>Second %1: the tail leaves %2 first, so the head may move into it.</source>
        <translation>%1초: 꼬리가 %2 칸을 먼저 떠나므로 머리가 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Second %1: the head moves to %2, and the tail leaves %3.</source>
        <translation>%1초: 머리가 %2 칸으로 가고 꼬리는 %3 칸을 떠납니다.</translation>
    </message>
    <message>
        <source>Then it turns left (L) and faces %1.</source>
        <translation>그리고 반시계 방향(L)으로 돌아 %1을 봅니다.</translation>
    </message>
    <message>
        <source>Then it turns right (D) and faces %1.</source>
        <translation>그리고 시계 방향(D)으로 돌아 %1을 봅니다.</translation>
    </message>
    <message>
        <source>Second %1, move: the snake faces %2, so the cell ahead is %3.</source>
        <translation>%1초, 이동: 뱀이 %2을 보고 있으므로 앞 칸은 %3입니다.</translation>
    </message>
    <message>
        <source>Second %1, test: %2 is on the board and not body, so it is pushed as the new head.</source>
        <translation>%1초, 검사: %2 칸은 보드 안이고 몸도 아니므로 새 머리로 덱에 넣습니다.</translation>
    </message>
    <message>
        <source>Second %1, eat: %2 has an apple, so the snake eats it and the tail stays.</source>
        <translation>%1초, 먹기: %2 칸에 사과가 있어 사과는 사라지고 꼬리는 그대로입니다.</translation>
    </message>
    <message>
        <source>Second %1, tail: there is no apple on %2, so the tail %3 is popped.</source>
        <translation>%1초, 꼬리: %2 칸에 사과가 없어 꼬리 %3 칸을 덱에서 뺍니다.</translation>
    </message>
    <message>
        <source>Second %1, turn: none is set for this second, so the snake still faces %2.</source>
        <translation>%1초, 회전: 이번에는 방향 전환이 없어 계속 %2을 봅니다.</translation>
    </message>
    <message>
        <source>Second %1, turn: L is a left turn, so the snake now faces %2.</source>
        <translation>%1초, 회전: L은 왼쪽 회전이므로 이제 %2을 봅니다.</translation>
    </message>
    <message>
        <source>Second %1, turn: D is a right turn, so the snake now faces %2.</source>
        <translation>%1초, 회전: D는 오른쪽 회전이므로 이제 %2을 봅니다.</translation>
    </message>
    <message>
        <source>They differ in second %1: the head enters %2, the tail&apos;s cell. Head first, the tail is still there; tail first, it has left.</source>
        <translation>%1초에 갈라집니다. 머리가 꼬리 자리인 %2 칸에 들어갑니다. 머리 먼저라면 꼬리가 아직 있고, 꼬리 먼저라면 이미 떠났습니다.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>left</source>
        <comment>heading</comment>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>up</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Head first (original)</source>
        <translation>머리 먼저 (채점 기준)</translation>
    </message>
    <message>
        <source>Tail first</source>
        <translation>꼬리 먼저</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>왼쪽 회전</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>오른쪽 회전</translation>
    </message>
    <message>
        <source>The two games are the same.</source>
        <translation>두 게임은 끝까지 같습니다.</translation>
    </message>
    <message>
        <source>second %1, length %2</source>
        <translation>%1초, 길이 %2</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>머리</translation>
    </message>
    <message>
        <source>The tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>Body, cell %1 from the head</source>
        <translation>몸, 머리에서 %1칸째</translation>
    </message>
    <message>
        <source>An apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>An apple, eaten in second %1</source>
        <translation>%1초에 먹는 사과</translation>
    </message>
    <message>
        <source>An apple that is never eaten</source>
        <translation>끝까지 먹지 않는 사과</translation>
    </message>
    <message>
        <source>The game ends here in second %1</source>
        <translation>%1초에 여기서 게임이 끝납니다</translation>
    </message>
    <message>
        <source>The rule matters here: %1 head first (original), but %2 tail first.</source>
        <translation>규칙에 따라 답이 다릅니다. 머리 먼저(채점 기준)는 %1초, 꼬리 먼저는 %2초입니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Open as an input</source>
        <translation>입력으로 열기</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Question type</source>
        <translation>질문 종류</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>다음 질문</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>%1 of %2 correct</source>
        <translation>%2문제 중 %1문제 정답</translation>
    </message>
    <message>
        <source>Correct!</source>
        <translation>맞았습니다!</translation>
    </message>
    <message>
        <source>Incorrect.</source>
        <translation>아쉽네요.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Image</source>
        <translation>그림 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the Pro&amp;gram</source>
        <translation>프로그램 복사(&amp;G)</translation>
    </message>
    <message>
        <source>The clipboard has no text or file.</source>
        <translation>클립보드에 텍스트나 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Edit the &amp;Text</source>
        <translation>텍스트 편집(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit on the Picture</source>
        <translation>그림에서 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Exit Too&amp;l or Presentation</source>
        <translation>도구나 발표 끝내기(&amp;L)</translation>
    </message>
    <message>
        <source>Read &amp;As</source>
        <translation>읽을 문제(&amp;A)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Case</source>
        <translation>이전 케이스(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Case</source>
        <translation>다음 케이스(&amp;N)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Pasted input</source>
        <translation>붙여 넣은 입력</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 바뀐 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Stepboard closed with unsaved work:

%1</source>
        <translation>저장하지 않은 작업을 남기고 Stepboard가 종료되었습니다:

%1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Clear Recent Files</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>입력 만들기(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Quick Save &amp;Picture</source>
        <translation>그림 바로 저장(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Window Screenshot</source>
        <translation>창 캡처(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>사용 설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rules of This Problem</source>
        <translation>이 문제의 규칙(&amp;R)</translation>
    </message>
    <message>
        <source>Rules by Pr&amp;oblem</source>
        <translation>문제별 규칙(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;About Stepboard</source>
        <translation>Stepboard 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Stepboard %1, with Qt %2.

A visualizer for olympiad problems. The Korean translation is model-written.</source>
        <translation>Stepboard %1 (Qt %2)

올림피아드 문제 시각화 도구입니다. 한국어 번역은 언어 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Slide or Step</source>
        <translation>다음 슬라이드 또는 단계(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Slide or Step</source>
        <translation>이전 슬라이드 또는 단계(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;While Presenting</source>
        <translation>발표 중(&amp;W)</translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation>화면 가리기</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>코드 보이기</translation>
    </message>
    <message>
        <source>Highlight the Pointer</source>
        <translation>포인터 강조</translation>
    </message>
    <message>
        <source>Added as slide %1 of “%2”.</source>
        <translation>“%2”의 %1번 슬라이드로 추가했습니다.</translation>
    </message>
    <message>
        <source>New &amp;Lesson</source>
        <translation>새 수업(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Slides</source>
        <translation>슬라이드(&amp;S)</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>&amp;Ready-Made Lessons</source>
        <translation>준비된 수업(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>퀴즈(&amp;Q)</translation>
    </message>
    <message>
        <source>Play the &amp;Game</source>
        <translation>직접 해 보기(&amp;G)</translation>
    </message>
    <message>
        <source>Common &amp;Mistakes</source>
        <translation>흔한 실수(&amp;M)</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>새 수업</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>수업(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>입력 만들기</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>표시 항목</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>퀴즈</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the game</comment>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생 또는 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>한 단계 앞으로(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>한 단계 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>다음 주요 장면(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Event</source>
        <translation>이전 주요 장면(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Go to Step</source>
        <translation>단계로 이동(&amp;G)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>빠르게(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>느리게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>타임라인(&amp;T)</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>수업 제목</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>슬라이드 제목</translation>
    </message>
    <message>
        <source>Class activity</source>
        <translation>학생 활동</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Watch only</source>
        <translation>보기만 합니다</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>직접 해 봅니다</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>질문: %1</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>전체 보기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation>칸으로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>Follow the Current &amp;Step</source>
        <translation>현재 단계 따라가기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move the Selection</source>
        <translation>선택 옮기기(&amp;M)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>시스템 설정대로</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>움직임 줄이기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>표시 항목(&amp;L)</translation>
    </message>
    <message>
        <source>Problem S&amp;ettings</source>
        <translation>문제 설정(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Code Language</source>
        <translation>코드 언어(&amp;C)</translation>
    </message>
    <message>
        <source>Input Panel</source>
        <translation>입력 패널</translation>
    </message>
    <message>
        <source>Code and State Panel</source>
        <translation>코드와 상태 패널</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>열린 탭</translation>
    </message>
    <message>
        <source>The size (%1)</source>
        <translation>크기 (%1)</translation>
    </message>
    <message>
        <source>The cell to select: row and column, or x and y on a chart</source>
        <translation>칸: 행과 열, 그래프에서는 가로와 세로</translation>
    </message>
    <message>
        <source>there is no cell %1: the cells run from %2 to %3</source>
        <translation>%1 칸은 없습니다. 칸은 %2부터 %3까지입니다</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>seconds, from %1 to %2</source>
        <translation>%1부터 %2까지의 초</translation>
    </message>
    <message>
        <source>With the mistake, move %1 takes right card %2 against left card %3, which is not allowed.</source>
        <translation>실수한 풀이는 %1번째 선택에서 왼쪽 카드(%3)를 두고 오른쪽 카드(%2)를 가져갑니다. 규칙에 어긋납니다.</translation>
    </message>
    <message>
        <source>With the mistake, move %1, “%2” at %3, is the first to lose points.</source>
        <translation>실수한 풀이는 %1번째 선택, 곧 %3에서의 “%2”에서 처음 손해를 봅니다.</translation>
    </message>
    <message>
        <source>Seconds per step</source>
        <translation>단계당 초</translation>
    </message>
    <message>
        <source>Trace the snake&apos;s path, second by second. It grows on each apple that is drawn. L is a left turn and D a right turn, made after that second&apos;s move.</source>
        <translation>뱀이 가는 길을 1초씩 그려 보세요. 그림의 사과를 먹을 때마다 길어집니다. L은 왼쪽, D는 오른쪽 회전이며 그 초의 이동이 끝난 뒤에 돕니다.</translation>
    </message>
    <message>
        <source>The head moves before the tail, so it may not enter the tail&apos;s cell.</source>
        <translation>머리가 꼬리보다 먼저 움직이므로 꼬리가 있는 칸에는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The tail moves before the head, so the head may enter its cell.</source>
        <translation>꼬리가 머리보다 먼저 움직이므로 꼬리가 있던 칸에 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 possible: %3</source>
        <translation>%2개 중 %1개 가능 · 출력: %3</translation>
    </message>
    <message>
        <source>%1 is possible: the game that is drawn ends on it.</source>
        <translation>%1: 가능합니다. 그림의 게임이 이 점수로 끝납니다.</translation>
    </message>
    <message>
        <source>you do not have permission to write to this folder. Choose another</source>
        <translation>이 폴더에 저장할 권한이 없습니다. 다른 폴더를 고르세요</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to create it again.</source>
        <translation>파일이 디스크에서 사라졌습니다. 저장하면 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>저장 안 함</translation>
    </message>
    <message>
        <source>Close A&amp;ll</source>
        <translation>모두 닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>slide %1 is shown at its start: %2</source>
        <translation>%1번 슬라이드는 처음 상태로 그립니다: %2</translation>
    </message>
    <message>
        <source>slide %1 asks “%2”, because it has no question “%3”</source>
        <translation>%1번 슬라이드에는 “%3” 질문이 없어 “%2” 질문을 합니다</translation>
    </message>
    <message>
        <source>that change was not made: %1</source>
        <translation>변경하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>The slide was not added to “%1”: %2</source>
        <translation>“%1”에 슬라이드를 추가하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>it is still being opened</source>
        <translation>아직 여는 중입니다</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 글</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ]로 묶은 목록</translation>
    </message>
    <message>
        <source>fields in { }</source>
        <translation>{ }로 묶은 필드</translation>
    </message>
    <message>
        <source>two numbers, as in [2, 3] or &quot;2,3&quot;</source>
        <translation>[2, 3] 또는 &quot;2,3&quot; 꼴의 두 수</translation>
    </message>
    <message>
        <source>expected %1, but it is missing</source>
        <translation>필요한 값: %1. 그런데 값이 없습니다</translation>
    </message>
    <message>
        <source>unknown field; the allowed fields are %1</source>
        <translation>여기에는 그런 필드가 없습니다. 쓸 수 있는 필드: %1</translation>
    </message>
    <message>
        <source>slide %1 is shown without its “%2”: %3</source>
        <translation>%1번 슬라이드는 “%2” 설정 없이 표시합니다: %3</translation>
    </message>
    <message>
        <source>text in quotes, or a text for each language</source>
        <translation>따옴표로 묶은 글 또는 언어별 글</translation>
    </message>
    <message>
        <source>text in quotes for each line</source>
        <translation>줄마다 따옴표로 묶은 글</translation>
    </message>
    <message>
        <source>fix the input of slide %1 first (%2)</source>
        <translation>먼저 %1번 슬라이드의 입력을 고치세요 (%2)</translation>
    </message>
    <message>
        <source>Counting the states of each algorithm…</source>
        <translation>알고리즘별 상태 수를 세는 중…</translation>
    </message>
    <message>
        <source>Mistakes are drawn up to %1 cards per pile. This is the correct table.</source>
        <translation>실수는 더미당 카드 %1장까지만 그리므로, 지금 보이는 것은 올바른 표입니다.</translation>
    </message>
    <message>
        <source>The file can no longer be read, so this may be your only copy. %1</source>
        <translation>파일을 더 이상 읽을 수 없어, 지금 열린 내용이 유일한 사본일 수 있습니다. %1</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Replace it with your version?</source>
        <translation>“%1” 파일이 디스크에서 바뀌었습니다. 지금 내용으로 덮어쓸까요?</translation>
    </message>
    <message>
        <source>Save your work: a recovery copy could not be written. %1</source>
        <translation>작업을 저장해 두세요. 비정상 종료에 대비한 사본을 만들 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>틀린 칸: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>놓친 칸: %1</translation>
    </message>
    <message>
        <source>Queue (i, j: score), front first</source>
        <translation>큐 (i, j: 점수), 앞에서부터</translation>
    </message>
    <message>
        <source>Added to the queue</source>
        <translation>큐에 넣음</translation>
    </message>
    <message>
        <source>Forward: where does it pass its score?</source>
        <translation>앞에서부터: 점수를 어디로 넘길까요?</translation>
    </message>
    <message>
        <source>Forward: what is its score?</source>
        <translation>앞에서부터: 점수는 얼마일까요?</translation>
    </message>
    <message>
        <source>How often is it called?</source>
        <translation>몇 번 호출될까요?</translation>
    </message>
    <message>
        <source>Fill in the table from the top left. Each cell that has a score passes it down and diagonally and, if the right card is smaller than the left, to the right with that card added. A cell keeps the largest that it is given.</source>
        <translation>왼쪽 위부터 표를 채우세요. 점수가 있는 칸은 그 점수를 아래 칸과 대각선 칸에 넘기고, 오른쪽 카드가 왼쪽 카드보다 작으면 그 카드를 더해 오른쪽 칸에도 넘깁니다. 각 칸에는 받은 값 중 가장 큰 것을 적습니다.</translation>
    </message>
    <message>
        <source>The cells before it have passed their scores on. What is %1?</source>
        <translation>앞선 칸들은 점수를 모두 넘겼습니다. %1의 값은 얼마일까요?</translation>
    </message>
    <message>
        <source>%1 = %2: the best score passed from above, diagonally or from the left.</source>
        <translation>%1 = %2: 위, 대각선, 왼쪽에서 받은 점수 중 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>Without a memo, how many times is %1 called?</source>
        <translation>메모가 없다면 %1 호출은 몇 번 일어날까요?</translation>
    </message>
    <message>
        <source>%1 is called once for each sequence of moves that leads there: %2 in all.</source>
        <translation>%1 호출은 그 상태에 이르는 선택 순서마다 한 번씩, 모두 %2번 일어납니다.</translation>
    </message>
    <message>
        <source>Memoization ends</source>
        <translation>메모이제이션 끝</translation>
    </message>
    <message>
        <source>Each computes one cell per step: the memo as its calls return, and the table row by row.</source>
        <translation>둘 다 한 단계에 한 칸씩 구합니다. 메모이제이션은 호출이 끝나는 순서대로, 표 채우기는 한 행씩입니다.</translation>
    </message>
    <message>
        <source>Cell %1: the memo stores %2, and the table fills %3.</source>
        <translation>%1단계: 메모에는 %2 칸을 저장하고, 표에서는 %3 칸을 채웁니다.</translation>
    </message>
    <message>
        <source>Every cell is reachable here, so both compute all of them, in different orders.</source>
        <translation>이 입력에서는 모든 칸에 갈 수 있어, 두 방법 모두 전체 칸을 구합니다. 순서만 다릅니다.</translation>
    </message>
    <message>
        <source>The memo needs only the %1 reachable cells. The table fills all %2, but makes no calls.</source>
        <translation>메모이제이션은 갈 수 있는 %1칸만 구합니다. 표 채우기는 %2칸을 모두 채우지만 재귀 호출이 없습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 cells</source>
        <translation>%2칸 중 %1칸</translation>
    </message>
    <message>
        <source>Passed from %1</source>
        <translation>%1에서 넘기는 점수</translation>
    </message>
    <message>
        <source>Only f[0][0] = 0 is reached at first. Each reached cell, row by row, passes its score on along its moves.</source>
        <translation>처음에는 f[0][0] = 0만 도달한 칸입니다. 도달한 칸은 한 행씩 차례로 자기 점수를 다음 칸에 넘깁니다.</translation>
    </message>
    <message>
        <source>Every cell has passed its score on. The answer is the largest in the last row and column: %1 = %2.</source>
        <translation>모든 칸이 점수를 넘겼습니다. 답은 마지막 행과 열에서 가장 큰 값입니다: %1 = %2.</translation>
    </message>
    <message>
        <source>%1 has not been reached yet.</source>
        <translation>%1 칸에는 아직 도달하지 않았습니다.</translation>
    </message>
    <message>
        <source>No game reaches %1, so it stays blank and passes nothing on.</source>
        <translation>%1 칸에는 어떤 게임도 갈 수 없어 비워 두고, 아무것도 넘기지 않습니다.</translation>
    </message>
    <message>
        <source>%1 = %2: a pile is empty, so a game can end with this score.</source>
        <translation>%1 = %2: 한 더미가 비었으므로 이 점수로 게임이 끝날 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 = %2 so far. It has not passed this score on yet.</source>
        <translation>지금까지는 %1 = %2입니다. 이 점수를 넘길 차례는 아직 오지 않았습니다.</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>지금까지 점수</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>값이 다름</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>최댓값 갱신</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>갱신 없음</translation>
    </message>
    <message>
        <source>Call stack, outermost first</source>
        <translation>호출 스택, 바깥 호출부터</translation>
    </message>
    <message>
        <source>The piles at %1, top first</source>
        <translation>%1의 두 더미, 위에서부터</translation>
    </message>
    <message>
        <source>The three moves from %1</source>
        <translation>%1에서의 세 가지 선택</translation>
    </message>
    <message>
        <source>Left pile</source>
        <translation>왼쪽 더미</translation>
    </message>
    <message>
        <source>Right pile</source>
        <translation>오른쪽 더미</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>버린 카드</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>호출 트리</translation>
    </message>
    <message>
        <source>Card piles</source>
        <translation>두 카드 더미</translation>
    </message>
    <message>
        <source>Memo and table side by side</source>
        <translation>메모이제이션과 표 나란히</translation>
    </message>
    <message>
        <source>Start every cell but f[0][0] as unreached, and skip those.</source>
        <translation>f[0][0] 말고는 모두 “도달 못 함”으로 두고, 그런 칸은 건너뛰세요.</translation>
    </message>
    <message>
        <source>The memo, the call tree and the forward table are drawn only up to %1 cards per pile.</source>
        <translation>메모이제이션, 호출 트리, 앞에서부터 채우는 표는 더미당 카드 %1장까지 그립니다.</translation>
    </message>
    <message>
        <source>Path so far</source>
        <translation>여기까지 온 길</translation>
    </message>
    <message>
        <source>Skipped by the memo</source>
        <translation>메모 덕분에 생략</translation>
    </message>
    <message>
        <source>Collapsed: zoom in</source>
        <translation>접힌 호출: 확대해 보세요</translation>
    </message>
    <message>
        <source>%1 is called only once, with a memo or without.</source>
        <translation>%1 호출은 메모가 있든 없든 한 번뿐입니다.</translation>
    </message>
    <message>
        <source>Without a memo, %1 is called %2 times and returns %3 each time. A memo computes it once.</source>
        <translation>메모가 없으면 %1 호출이 %2번 일어나고 매번 %3점을 돌려줍니다. 메모가 있으면 한 번만 계산합니다.</translation>
    </message>
    <message>
        <source>Without a memo, %1 is called %2 times, and does the same work each time.</source>
        <translation>메모가 없으면 %1 호출이 %2번 일어나고, 매번 같은 계산을 되풀이합니다.</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>아직 모름</translation>
    </message>
    <message>
        <source>An unreachable cell exceeds the answer.</source>
        <translation>갈 수 없는 칸은 답보다 클 수 있습니다.</translation>
    </message>
    <message>
        <source>Arrows follow the moves.</source>
        <translation>화살표는 게임이 진행되는 방향입니다.</translation>
    </message>
    <message>
        <source>Arrows point opposite to the moves.</source>
        <translation>화살표는 게임 진행의 반대 방향입니다.</translation>
    </message>
    <message>
        <source>Table, forward</source>
        <translation>표 채우기 (앞에서부터)</translation>
    </message>
    <message>
        <source>%1 = %2 goes down and diagonally. Right card %3 is smaller than left card %4, so %2 + %3 = %5 goes to the right.</source>
        <translation>%1 = %2점을 아래와 대각선으로 넘깁니다. 오른쪽 카드(%3)가 왼쪽 카드(%4)보다 작으므로 오른쪽으로는 %2 + %3 = %5점을 넘깁니다.</translation>
    </message>
    <message>
        <source>%1 = %2 goes down and diagonally. Right card %3 is not smaller than left card %4, so nothing goes to the right.</source>
        <translation>%1 = %2점을 아래와 대각선으로 넘깁니다. 오른쪽 카드(%3)가 왼쪽 카드(%4)보다 작지 않아 오른쪽으로는 넘기지 않습니다.</translation>
    </message>
    <message>
        <source>round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>얻은 점수</translation>
    </message>
    <message>
        <source>Tosses left</source>
        <translation>남은 기회</translation>
    </message>
    <message>
        <source>Score to reach</source>
        <translation>따라잡을 점수</translation>
    </message>
    <message>
        <source>%2 at best, but needs %3</source>
        <translation>최대 %2점, 필요한 점수는 %3점</translation>
    </message>
    <message>
        <source>%1 now, %2 at best</source>
        <translation>지금 %1점, 최대 %2점</translation>
    </message>
    <message>
        <source>gap − left</source>
        <translation>gap − left</translation>
    </message>
    <message>
        <source>The formula at %1</source>
        <translation>공식에 %1 넣어 보기</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>%1 만들어 보기</translation>
    </message>
    <message>
        <source>Score chart</source>
        <translation>점수 그래프</translation>
    </message>
    <message>
        <source>Coins and score bars</source>
        <translation>동전과 점수 막대</translation>
    </message>
    <message>
        <source>Every possible score</source>
        <translation>가능한 점수 전체</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>질의</translation>
    </message>
    <message>
        <source>Zoom in to see the queries.</source>
        <translation>확대하면 질의가 보입니다.</translation>
    </message>
    <message>
        <source>Each dot is a query.</source>
        <translation>점 하나가 질의 하나입니다.</translation>
    </message>
    <message>
        <source>K = %1. Can a game end on %2? Younghee tosses first.</source>
        <translation>K = %1입니다. %2에서 게임이 끝날 수 있을까요? 영희가 먼저 던집니다.</translation>
    </message>
    <message>
        <source>%1 is impossible. This game comes closest: both toss their heads first.</source>
        <translation>%1 점수는 불가능합니다. 두 사람 모두 앞면부터 나오는 이 게임이 가장 가깝습니다.</translation>
    </message>
    <message>
        <source>%1 is impossible: even the closest game stops at %2, where %3 can no longer catch up.</source>
        <translation>%1 점수는 불가능합니다. 가장 가까운 게임도 %3가 따라잡을 수 없게 되는 %2에서 끝납니다.</translation>
    </message>
    <message>
        <source>Body (deque), tail to head</source>
        <translation>몸 (덱), 꼬리에서 머리로</translation>
    </message>
    <message>
        <source>The two tail rules give different answers here.</source>
        <translation>이 입력은 꼬리 규칙에 따라 답이 다릅니다.</translation>
    </message>
    <message>
        <source>They differ in second %1: the head moves to %2 in A, but to %3 in B.</source>
        <translation>%1초에 갈라집니다. 머리가 A에서는 %2 칸으로, B에서는 %3 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>They differ in second %1: only snake %3 finds an apple on %2 and grows.</source>
        <translation>%1초에 갈라집니다. 뱀 %3만 %2 칸에서 사과를 먹고 길어집니다.</translation>
    </message>
    <message>
        <source>Both games end in second %1, but B answers %2: it does not count the last move.</source>
        <translation>두 게임 모두 %1초에 끝나지만, B는 마지막 이동을 세지 않아 %2초라고 답합니다.</translation>
    </message>
    <message>
        <source>Only game %1 ends. %2</source>
        <translation>게임 %1만 끝납니다. %2</translation>
    </message>
    <message>
        <source>ended: answer %1</source>
        <translation>종료: 답은 %1</translation>
    </message>
    <message>
        <source>Answer?</source>
        <translation>정답은?</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>정답(&amp;A)</translation>
    </message>
    <message>
        <source>Mark every cell that %1 reads.</source>
        <translation>%1 칸이 참조하는 칸을 모두 표시하세요.</translation>
    </message>
    <message>
        <source>Mark every cell that %1 passes a score to.</source>
        <translation>%1 칸이 점수를 넘기는 칸을 모두 표시하세요.</translation>
    </message>
    <message>
        <source>K = %1. Shade every score that a game can end on.</source>
        <translation>K = %1입니다. 게임이 끝날 수 있는 점수를 모두 칠하세요.</translation>
    </message>
    <message>
        <source>Younghee&apos;s score M</source>
        <translation>영희 점수 M</translation>
    </message>
    <message>
        <source>This is second %1. Mark the cell where the head is after second %2.</source>
        <translation>지금은 %1초입니다. %2초가 끝났을 때 머리가 있을 칸을 표시하세요.</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>정답 확인</translation>
    </message>
    <message>
        <source>a PNG or JPEG file in Base64</source>
        <translation>Base64로 적은 PNG 또는 JPEG 파일</translation>
    </message>
    <message>
        <source>Table beside the tree</source>
        <translation>트리 옆의 표</translation>
    </message>
    <message>
        <source>The tree has %1 calls without a memo, and %2 with one. A memo computes each state only once.</source>
        <translation>호출은 메모가 없으면 %1번, 있으면 %2번입니다. 메모가 있으면 각 상태를 한 번만 계산합니다.</translation>
    </message>
    <message>
        <source>Chart beside the coins</source>
        <translation>동전 옆의 그래프</translation>
    </message>
    <message>
        <source>The lesson is paused where you left it.</source>
        <translation>수업은 멈춘 곳에 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Back to the Lesson</source>
        <translation>수업으로 돌아가기</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>One item at a time</source>
        <translation>한 항목씩</translation>
    </message>
    <message>
        <source>Note above the figure</source>
        <translation>그림 위에 넣을 한 줄</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>알림 띠</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>그림 없음</translation>
    </message>
    <message>
        <source>Settings while presenting</source>
        <translation>발표 중에 바꿀 설정</translation>
    </message>
    <message>
        <source>End at step</source>
        <translation>넘겨 볼 마지막 단계</translation>
    </message>
    <message>
        <source>Steps per click</source>
        <translation>한 번에 넘길 단계</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>투표</translation>
    </message>
    <message>
        <source>By a show of hands</source>
        <translation>손 들어 투표하기</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>보기 %1</translation>
    </message>
    <message>
        <source>Only you can see these</source>
        <translation>선생님에게만 보입니다</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>예상 시간(분)</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>글</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>사진 (*.png *.jpg *.jpeg *.gif *.bmp);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>This slide: minute %1 to %2</source>
        <translation>이 슬라이드: %1분부터 %2분까지</translation>
    </message>
    <message>
        <source>Reset timer</source>
        <translation>다시 재기</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>The lesson ends here.</source>
        <translation>수업의 끝입니다.</translation>
    </message>
    <message>
        <source>Next (or tap the slide, or swipe left)</source>
        <translation>다음. 화면을 누르거나 왼쪽으로 밀어도 됩니다</translation>
    </message>
    <message>
        <source>Previous (or tap the left edge, or swipe right)</source>
        <translation>이전. 왼쪽 가장자리를 누르거나 오른쪽으로 밀어도 됩니다</translation>
    </message>
    <message>
        <source>Play the timeline, or move one step</source>
        <translation>재생, 한 단계씩 이동</translation>
    </message>
    <message>
        <source>Pen, highlighter, eraser. Ctrl+Z undoes</source>
        <translation>펜, 형광펜, 지우개. Ctrl+Z로 되돌립니다</translation>
    </message>
    <message>
        <source>Select cells by tapping; highlight the pointer</source>
        <translation>눌러서 칸 선택, 포인터 강조</translation>
    </message>
    <message>
        <source>Show the answer or the code; blank the screen</source>
        <translation>정답, 코드, 화면 가리기</translation>
    </message>
    <message>
        <source>Add one vote to an option</source>
        <translation>투표에서 한 명 세기</translation>
    </message>
    <message>
        <source>All slides; the rules</source>
        <translation>모든 슬라이드, 문제의 규칙</translation>
    </message>
    <message>
        <source>Open the slide as an input; go back to the lesson</source>
        <translation>슬라이드를 입력으로 열기, 수업으로 돌아가기</translation>
    </message>
    <message>
        <source>Turn off the pen, or stop presenting</source>
        <translation>펜 내려놓기, 발표 끝내기</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여 넣기</translation>
    </message>
    <message>
        <source>Select by Tapping</source>
        <translation>눌러서 칸 선택</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>펜</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>형광펜</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Undo Ink</source>
        <translation>필기 되돌리기</translation>
    </message>
    <message>
        <source>Erase Ink on This Page</source>
        <translation>이 화면의 필기 모두 지우기</translation>
    </message>
    <message>
        <source>All Slides</source>
        <translation>모든 슬라이드</translation>
    </message>
    <message>
        <source>Swap the Screens</source>
        <translation>화면 맞바꾸기</translation>
    </message>
    <message>
        <source>Open the Slide as an Input</source>
        <translation>슬라이드를 입력으로 열기</translation>
    </message>
    <message>
        <source>End the Presentation</source>
        <translation>발표 끝내기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>%1 of the %2 scores are possible.</source>
        <translation>점수 %2가지 중 %1가지가 가능합니다.</translation>
    </message>
    <message>
        <source>Steer the snake: each move is one second. The first is to the right.</source>
        <translation>뱀을 조종해 보세요. 한 번 움직이면 1초가 지납니다. 첫 이동은 오른쪽입니다.</translation>
    </message>
    <message>
        <source>To check it: stepboard check %1 FILE</source>
        <translation>검사하려면: stepboard check %1 FILE</translation>
    </message>
    <message>
        <source>the text was extracted from this file, and cannot be saved back into it. Choose another name</source>
        <translation>이 파일에서 꺼낸 텍스트는 다시 넣을 수 없습니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>First select a case in the text.</source>
        <translation>먼저 텍스트에서 케이스를 선택하세요.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 영역</translation>
    </message>
    <message>
        <source>Edited case</source>
        <translation>고친 케이스</translation>
    </message>
    <message>
        <source>that change cannot be stored in “%1”, so it was made in this new input</source>
        <translation>“%1”에는 넣을 수 없는 변경이어서 이 새 입력에 반영했습니다</translation>
    </message>
    <message>
        <source>expected numbers, but found none</source>
        <translation>수가 있어야 하는데 하나도 없습니다</translation>
    </message>
    <message>
        <source>this folder has no input files with names like input1.txt or 1.in</source>
        <translation>이 폴더에는 input1.txt나 1.in 같은 이름의 입력 파일이 없습니다</translation>
    </message>
    <message>
        <source>no case was found: the text is empty</source>
        <translation>텍스트가 비어 있어 케이스가 없습니다</translation>
    </message>
    <message>
        <source>no case was found in this program&apos;s comments, strings or arrays</source>
        <translation>이 프로그램의 주석, 문자열, 배열에는 케이스가 없습니다</translation>
    </message>
    <message>
        <source>no case was found in the text</source>
        <translation>텍스트에 케이스가 없습니다</translation>
    </message>
    <message>
        <source>expected two lists of the same length, but they have %1 and %2</source>
        <translation>두 목록의 길이가 같아야 하는데 하나는 %1개, 다른 하나는 %2입니다</translation>
    </message>
    <message>
        <source>the text was extracted from the file; line numbers refer to the extracted text</source>
        <translation>파일에서 텍스트를 꺼냈으며, 줄 번호는 그 텍스트 기준입니다</translation>
    </message>
    <message>
        <source>If you can see a case in it, select that and choose Edit → Read the Selection.</source>
        <translation>케이스가 보이면 그 부분을 선택하고 편집 → 선택 영역 읽기를 누르세요.</translation>
    </message>
    <message>
        <source>Read the Selection</source>
        <translation>선택 영역 읽기</translation>
    </message>
    <message>
        <source>Check this program</source>
        <translation>이 프로그램 검사</translation>
    </message>
    <message>
        <source>Open its samples</source>
        <translation>예제 열기</translation>
    </message>
    <message>
        <source>This seems to be about %1.</source>
        <translation>%1 문제에 관한 내용으로 보입니다.</translation>
    </message>
    <message>
        <source>This is a program.</source>
        <translation>프로그램입니다.</translation>
    </message>
    <message>
        <source>Read the &amp;Selection</source>
        <translation>선택 영역 읽기(&amp;S)</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Also write the scores to this file</source>
        <translation>점수표를 이 파일에도 저장합니다</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>It always fails when %1, and never otherwise.</source>
        <translation>%1에는 항상 틀리고, 그 밖에는 맞습니다.</translation>
    </message>
    <message>
        <source>It fails only when %1.</source>
        <translation>%1에만 틀립니다.</translation>
    </message>
    <message>
        <source>On the inputs tried, every wrong answer is too high by %1.</source>
        <translation>시험해 본 입력에서는 틀린 답은 모두 정답보다 %1만큼 큽니다.</translation>
    </message>
    <message>
        <source>On the inputs tried, every wrong answer is too low by %1.</source>
        <translation>시험해 본 입력에서는 틀린 답은 모두 정답보다 %1만큼 작습니다.</translation>
    </message>
    <message>
        <source>It makes one of these mistakes. No input can tell them apart.</source>
        <translation>이 실수들은 어떤 입력으로도 구별되지 않습니다. 그중 하나입니다.</translation>
    </message>
    <message>
        <source>It makes these mistakes together: no single one explains its answers.</source>
        <translation>이 실수들이 겹쳐 있습니다. 어느 하나만으로는 이런 답이 나오지 않습니다.</translation>
    </message>
    <message>
        <source>The input is tiny, so look for a loop that never ends.</source>
        <translation>아주 작은 입력이므로, 끝나지 않는 반복문이 있는지 보세요.</translation>
    </message>
    <message>
        <source>Until that is fixed, the algorithm cannot be judged.</source>
        <translation>이것을 고치기 전에는 알고리즘을 판정할 수 없습니다.</translation>
    </message>
    <message>
        <source>With that fixed, it still fails:</source>
        <translation>이것을 고쳐도 여전히 틀립니다.</translation>
    </message>
    <message>
        <source>Apart from that, the algorithm is correct: it passes all %1 inputs.</source>
        <translation>이것만 빼면 알고리즘은 맞습니다. 입력 %1개를 모두 통과합니다.</translation>
    </message>
    <message>
        <source>It fails on the left input, and passes on the right one:</source>
        <translation>왼쪽 입력에서는 틀리고, 오른쪽 입력에서는 맞습니다.</translation>
    </message>
    <message>
        <source>It fails on this input:</source>
        <translation>이 입력에서 틀립니다.</translation>
    </message>
    <message>
        <source>Score %1 of 100.</source>
        <translation>100점 만점에 %1점.</translation>
    </message>
    <message>
        <source>These test groups are Stepboard&apos;s own, not the judge&apos;s.</source>
        <translation>크기별 구분은 채점 사이트가 아니라 Stepboard가 정한 것입니다.</translation>
    </message>
    <message>
        <source>It prints a blank line first, or answers side by side. The judge called that a presentation error: print each answer on a line of its own.</source>
        <translation>빈 줄을 먼저 출력하거나 답을 한 줄에 이어 씁니다. 채점 사이트에서는 출력 형식 오류였습니다. 답을 한 줄에 하나씩 출력하세요.</translation>
    </message>
    <message>
        <source>It passes on an input that differs in one value: %1</source>
        <translation>값 하나만 다른 이 입력에서는 맞습니다: %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Time limit exceeded</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Runtime error</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>컴파일 에러</translation>
    </message>
    <message>
        <source>a crash</source>
        <translation>실행 중단</translation>
    </message>
    <message>
        <source>too much output</source>
        <translation>출력 초과</translation>
    </message>
    <message>
        <source>Otherwise correct</source>
        <translation>그 밖에는 맞음</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2에서 %1</translation>
    </message>
    <message>
        <source>An index is out of range for an array, a list or a string. Check the size, and the first and last index.</source>
        <translation>배열, 리스트 또는 문자열의 범위를 벗어납니다. 크기와 양 끝의 인덱스를 확인하세요.</translation>
    </message>
    <message>
        <source>The calls go too deep. Either the recursion never stops, or its limit must be raised.</source>
        <translation>호출이 너무 깊습니다. 재귀가 끝나지 않거나, 재귀 한도를 늘려야 합니다.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>0으로 나눕니다.</translation>
    </message>
    <message>
        <source>The name “%1” already belongs to the standard library, or to a function. Give yours another name.</source>
        <translation>“%1” 이름은 표준 라이브러리나 다른 함수가 이미 쓰고 있습니다. 다른 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Check its spelling, and that it is declared or imported before it is used.</source>
        <translation>“%1” 이름을 찾을 수 없습니다. 철자가 맞는지, 쓰기 전에 선언하거나 import했는지 확인하세요.</translation>
    </message>
    <message>
        <source>A “%1” is missing here, or at the end of the line above.</source>
        <translation>이 줄이나 윗줄 끝에 “%1” 기호가 빠졌습니다.</translation>
    </message>
    <message>
        <source>The brackets do not match. Count the opening and the closing ones.</source>
        <translation>괄호의 짝이 맞지 않습니다. 여는 괄호와 닫는 괄호를 세어 보세요.</translation>
    </message>
    <message>
        <source>The indentation does not line up. Use the same number of spaces throughout a block.</source>
        <translation>들여쓰기가 맞지 않습니다. 한 블록 안에서는 공백 수를 같게 하세요.</translation>
    </message>
    <message>
        <source>“%1” is not part of the language, and the judge gets only this one file.</source>
        <translation>“%1” 항목은 언어에 들어 있지 않습니다. 채점할 때는 이 파일 하나만 받습니다.</translation>
    </message>
    <message>
        <source>There is no main function to start from.</source>
        <translation>실행을 시작할 main 함수가 없습니다.</translation>
    </message>
    <message>
        <source>There is a character that code cannot have, perhaps a curly quote or an invisible space. Type the line again.</source>
        <translation>코드에 쓸 수 없는 문자가 있습니다. 둥근 따옴표나 보이지 않는 공백일 수 있으니 그 줄을 다시 입력하세요.</translation>
    </message>
    <message>
        <source>It needs far too much memory. Look for a huge array, or a loop that adds items without end.</source>
        <translation>메모리를 너무 많이 씁니다. 지나치게 큰 배열이나, 끝없이 원소를 넣는 반복문을 찾아보세요.</translation>
    </message>
    <message>
        <source>An index is out of range for “%3”: the index is %1, and there are only %2 elements, counted from 0.</source>
        <translation>“%3” 배열의 범위를 벗어납니다. 인덱스가 %1인데, 칸은 0번부터 %2개뿐입니다.</translation>
    </message>
    <message>
        <source>The index %1 is out of range for an array or a list of %2 elements, counted from 0.</source>
        <translation>인덱스가 %1인데, 배열이나 리스트의 칸은 0번부터 %2개뿐입니다.</translation>
    </message>
    <message>
        <source>It takes an item from a queue, a stack or a list that is empty. Test for that first.</source>
        <translation>비어 있는 큐, 스택 또는 리스트에서 원소를 꺼냅니다. 비었는지 먼저 확인하세요.</translation>
    </message>
    <message>
        <source>A function that should return a value ends without a return. Return a value, or declare it void.</source>
        <translation>값을 돌려주기로 한 함수가 return 없이 끝납니다. 값을 돌려주거나 void로 선언하세요.</translation>
    </message>
    <message>
        <source>“%1” is used before it has been given a value.</source>
        <translation>“%1” 변수를 값을 넣기 전에 씁니다.</translation>
    </message>
    <message>
        <source>A number grows too large for its type.</source>
        <translation>수가 자료형의 범위를 넘습니다.</translation>
    </message>
    <message>
        <source>It reads past the end of the input. Compare how it reads with the input format.</source>
        <translation>입력에 있는 것보다 더 많이 읽습니다. 읽는 순서를 입력 형식과 비교해 보세요.</translation>
    </message>
    <message>
        <source>A line of the input is not what the program expects. Compare how it reads with the input format.</source>
        <translation>입력의 한 줄이 프로그램이 기대한 것과 다릅니다. 읽는 순서를 입력 형식과 비교해 보세요.</translation>
    </message>
    <message>
        <source>It looks up %1 in a dictionary that does not have it.</source>
        <translation>딕셔너리에 없는 키를 찾습니다: %1</translation>
    </message>
    <message>
        <source>It uses a value that is not there (null or None): one that was never set, or came from an empty queue.</source>
        <translation>없는 값(null 또는 None)을 씁니다. 값을 넣은 적이 없거나, 빈 큐에서 꺼낸 값입니다.</translation>
    </message>
    <message>
        <source>It accesses invalid memory. Look for an index far out of range, or a missing &amp; in scanf.</source>
        <translation>자기 것이 아닌 메모리에 접근합니다. 범위를 크게 벗어난 인덱스나, scanf에서 빠진 &amp;를 찾아보세요.</translation>
    </message>
    <message>
        <source>It stops with this message: %1</source>
        <translation>이 메시지와 함께 멈춥니다: %1</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>컴파일러의 메시지: %1</translation>
    </message>
    <message>
        <source>It ends with exit status %1, which the judge treats as a runtime error. Make main return 0.</source>
        <translation>종료 코드가 %1인데, 채점에서는 이를 런타임 에러로 봅니다. main이 0을 돌려주게 하세요.</translation>
    </message>
    <message>
        <source>It is stopped by a failed assert, by an exception, or because it has damaged its own memory.</source>
        <translation>assert 실패, 예외, 또는 메모리 손상 때문에 중단됩니다.</translation>
    </message>
    <message>
        <source>The system stops it, with signal %1.</source>
        <translation>시스템이 %1번 시그널로 중단시킵니다.</translation>
    </message>
    <message>
        <source>the folder could not be created</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>Uses Windows-only features</source>
        <translation>Windows에만 있는 것을 씁니다</translation>
    </message>
    <message>
        <source>Written in Python 2</source>
        <translation>Python 2로 작성했습니다</translation>
    </message>
    <message>
        <source>It is run as Python 3: write print(x), input() and range.</source>
        <translation>Python 3으로 실행합니다. print(x), input(), range를 쓰세요.</translation>
    </message>
    <message>
        <source>Opens a file</source>
        <translation>표준 입출력 대신 파일을 씁니다</translation>
    </message>
    <message>
        <source>Expects a number of test cases first</source>
        <translation>테스트 케이스 수를 먼저 읽습니다</translation>
    </message>
    <message>
        <source>The input is a single case, with no count above it.</source>
        <translation>입력은 케이스 하나이고, 그 앞에 개수가 없습니다.</translation>
    </message>
    <message>
        <source>Prints more than the answer</source>
        <translation>답 말고 다른 것도 출력합니다</translation>
    </message>
    <message>
        <source>The judge compares all the output. Remove prompts and debugging lines.</source>
        <translation>채점은 출력 전체를 비교합니다. 안내 문구와 디버깅 출력을 지우세요.</translation>
    </message>
    <message>
        <source>Prints nothing</source>
        <translation>아무것도 출력하지 않습니다</translation>
    </message>
    <message>
        <source>Print the answer, and make sure that the function that prints it is called.</source>
        <translation>답을 출력하세요. 출력하는 함수를 실제로 호출하는지도 확인하세요.</translation>
    </message>
    <message>
        <source>this program cannot be checked here, since no working %1 was found: install %2</source>
        <translation>작동하는 %1 명령이 없어 이 프로그램을 검사할 수 없습니다. 설치할 것: %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>진단</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>검사하지 못함: %1</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>통과 %1명</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>중앙값 %1점</translation>
    </message>
    <message>
        <source>expected a source file (%1)</source>
        <translation>소스 파일(%1)이 필요합니다</translation>
    </message>
    <message>
        <source>the source file is larger than the limit of 1 MiB</source>
        <translation>소스는 1 MiB까지인데, 그보다 큽니다</translation>
    </message>
    <message>
        <source>In %1 of %2 programs.</source>
        <translation>프로그램 %2개 중 %1개에서 나왔습니다.</translation>
    </message>
    <message>
        <source>The program&apos;s answers</source>
        <translation>프로그램의 답</translation>
    </message>
    <message>
        <source>both piles have a card of the same number</source>
        <translation>두 더미에 같은 수의 카드가 있는 경우</translation>
    </message>
    <message>
        <source>the best score is 0</source>
        <translation>최고 점수가 0인 경우</translation>
    </message>
    <message>
        <source>every right card can be taken</source>
        <translation>오른쪽 카드를 모두 가져갈 수 있는 경우</translation>
    </message>
    <message>
        <source>each pile has a single card</source>
        <translation>더미마다 카드가 한 장인 경우</translation>
    </message>
    <message>
        <source>the score exceeds %1</source>
        <translation>점수가 %1점을 넘는 경우</translation>
    </message>
    <message>
        <source>the optimal game must discard both cards</source>
        <translation>두 카드를 모두 버려야 최선인 경우</translation>
    </message>
    <message>
        <source>The program differs</source>
        <translation>프로그램의 답이 다름</translation>
    </message>
    <message>
        <source>Each cell of the second table is the program&apos;s answer for the piles from there on.</source>
        <translation>둘째 표의 각 칸은 그 자리부터 남은 더미에 대해 프로그램이 낸 답입니다.</translation>
    </message>
    <message>
        <source>Younghee leads</source>
        <translation>영희가 앞서는 경우</translation>
    </message>
    <message>
        <source>Dongsu leads</source>
        <translation>동수가 앞서는 경우</translation>
    </message>
    <message>
        <source>the score is a tie</source>
        <translation>동점인 경우</translation>
    </message>
    <message>
        <source>the score is impossible</source>
        <translation>불가능한 점수인 경우</translation>
    </message>
    <message>
        <source>K is odd</source>
        <translation>K가 홀수인 경우</translation>
    </message>
    <message>
        <source>K is even</source>
        <translation>K가 짝수인 경우</translation>
    </message>
    <message>
        <source>there is more than one query</source>
        <translation>질의가 둘 이상인 경우</translation>
    </message>
    <message>
        <source>the snake turns left</source>
        <translation>뱀이 왼쪽으로 도는 경우</translation>
    </message>
    <message>
        <source>the snake turns right</source>
        <translation>뱀이 오른쪽으로 도는 경우</translation>
    </message>
    <message>
        <source>the snake has turned left more often than right</source>
        <translation>뱀이 오른쪽보다 왼쪽으로 더 많이 돈 경우</translation>
    </message>
    <message>
        <source>the snake turns a full circle to the left</source>
        <translation>뱀이 왼쪽으로 한 바퀴를 도는 경우</translation>
    </message>
    <message>
        <source>the snake turns a full circle to the right</source>
        <translation>뱀이 오른쪽으로 한 바퀴를 도는 경우</translation>
    </message>
    <message>
        <source>the snake eats an apple</source>
        <translation>뱀이 사과를 먹는 경우</translation>
    </message>
    <message>
        <source>there are no apples</source>
        <translation>사과가 없는 경우</translation>
    </message>
    <message>
        <source>a turn is set for after second 100</source>
        <translation>100초 뒤의 방향 전환이 있는 경우</translation>
    </message>
    <message>
        <source>the game goes on after the last turn</source>
        <translation>마지막 방향 전환 뒤에도 게임이 이어지는 경우</translation>
    </message>
    <message>
        <source>the game ends before the last turn</source>
        <translation>마지막 방향 전환 전에 게임이 끝나는 경우</translation>
    </message>
    <message>
        <source>the snake runs into its body</source>
        <translation>뱀이 자기 몸에 부딪히는 경우</translation>
    </message>
    <message>
        <source>the snake runs into the wall</source>
        <translation>뱀이 벽에 부딪히는 경우</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV 저장</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback</source>
        <translation>피드백을 저장할 폴더</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>점수표</translation>
    </message>
    <message>
        <source>--%1 needs --layout worksheet</source>
        <translation>--%1에는 --layout worksheet가 필요합니다</translation>
    </message>
    <message>
        <source>The file to write; its extension sets the format: %1</source>
        <translation>저장할 파일. 확장자(%1)가 형식을 정합니다</translation>
    </message>
    <message>
        <source>A range: frames, pages, slides or numbered files. B may be “end”</source>
        <translation>범위: 프레임, 쪽, 슬라이드 또는 번호 붙은 파일. B에 “end”를 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>How long a GIF shows each step (default: long enough to read its caption)</source>
        <translation>GIF가 한 단계를 보여 주는 시간 (기본값: 설명을 읽을 만큼)</translation>
    </message>
    <message>
        <source>Make N different worksheets like the input, with their answer keys in OUT-key</source>
        <translation>입력과 비슷하지만 서로 다른 학습지 N장. 정답지는 OUT-key에 저장합니다</translation>
    </message>
    <message>
        <source>Add your own question to the worksheet. Repeat the flag for more questions</source>
        <translation>학습지에 넣을 질문. 질문마다 한 번씩 씁니다</translation>
    </message>
    <message>
        <source>Write a picture of an input, by default at its last step; or an animation, slides, a page for students or worksheets.</source>
        <translation>입력의 그림(기본값은 마지막 단계)이나 애니메이션, 슬라이드, 학생용 페이지, 학습지를 만듭니다.</translation>
    </message>
    <message>
        <source>The answer must be printed in digits, not in words.</source>
        <translation>답은 글자가 아니라 숫자로 출력해야 합니다.</translation>
    </message>
    <message>
        <source>Expected: %1. It did not finish in time.</source>
        <translation>정답: %1. 시간 안에 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>(With that problem fixed) %1</source>
        <translation>(위 오류를 고쳐 실행한 결과) %1</translation>
    </message>
    <message>
        <source>It uses a string as a number. input() returns a string, so convert it with int().</source>
        <translation>문자열을 수처럼 씁니다. input()이 돌려주는 값은 int()로 바꾸기 전에는 문자열입니다.</translation>
    </message>
    <message>
        <source>Skipped (nothing to check): %1</source>
        <translation>검사할 것이 없어 건너뜀: %1</translation>
    </message>
    <message>
        <source>Other wrong answers</source>
        <translation>기타 오답</translation>
    </message>
    <message>
        <source>Index out of range</source>
        <translation>배열 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>Fails when %1</source>
        <translation>%1에 틀립니다</translation>
    </message>
    <message>
        <source>each step lasts long enough to read its caption; for a faster animation, set the seconds per step or leave out the caption</source>
        <translation>설명을 읽을 수 있도록 단계마다 멈춥니다. 더 빠르게 하려면 단계당 시간을 정하거나 설명을 빼세요</translation>
    </message>
    <message>
        <source>a storyboard or a worksheet can be a PDF or a picture, but not a web page or slides</source>
        <translation>스토리보드와 학습지는 PDF나 그림으로만 만들 수 있습니다</translation>
    </message>
    <message>
        <source>%1: expected a name that ends in one of %2</source>
        <translation>%1: 이름이 %2 중 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>Text and figure</source>
        <translation>글과 그림</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>the presentation could not be created: %1</source>
        <translation>프레젠테이션 파일을 만들지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Play the steps</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>제출</translation>
    </message>
    <message>
        <source>Select cells on the picture.</source>
        <translation>그림에서 칸을 고르세요.</translation>
    </message>
    <message>
        <source>That is correct.</source>
        <translation>맞았습니다.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>답하지 않았습니다.</translation>
    </message>
    <message>
        <source>This question has no single correct answer.</source>
        <translation>정해진 답이 없는 질문입니다.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>내 결과</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>다시 풀기</translation>
    </message>
    <message>
        <source>A picture for %1. %2</source>
        <translation>%1 그림. %2</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>학년</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>on a worksheet</comment>
        <translation>반</translation>
    </message>
    <message>
        <source>Number</source>
        <comment>on a worksheet</comment>
        <translation>번호</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>학습지 %1</translation>
    </message>
    <message>
        <source>you asked for %1 different sheets, but only %2 like this input could be made. Ask for fewer, or use another input</source>
        <translation>서로 다른 학습지 %1장을 요청했지만 이 입력과 비슷한 것은 %2장만 만들 수 있습니다. 장수를 줄이거나 다른 입력으로 시작하세요</translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation>케이스 %1: %2</translation>
    </message>
    <message>
        <source>a worksheet takes up to %1 questions of your own, each of up to %2 characters</source>
        <translation>학습지에 넣는 질문은 %1개까지, 하나에 %2자까지입니다</translation>
    </message>
    <message>
        <source>slide %1: %2</source>
        <translation>슬라이드 %1: %2</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>머리</translation>
    </message>
    <message>
        <source>With all the turns removed, it is still wrong.</source>
        <translation>방향 전환을 모두 빼도 틀립니다.</translation>
    </message>
    <message>
        <source>It is correct with all the turns removed, and goes wrong once the first is added: %2 at second %3.</source>
        <translation>방향 전환을 모두 빼면 맞지만, 첫 방향 전환(%3초의 %2)을 넣으면 틀립니다.</translation>
    </message>
    <message>
        <source>It is correct up to turn %1, and goes wrong once the next is added: %2 at second %3.</source>
        <translation>방향 전환 %1번까지는 맞지만, 그다음(%3초의 %2)을 넣으면 틀립니다.</translation>
    </message>
    <message>
        <source>Blog, 4:3</source>
        <translation>블로그, 4:3</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>한 줄에 하나씩</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>학생 수</translation>
    </message>
    <message>
        <source>Extra questions</source>
        <translation>추가 질문</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>For a document, a slide of your own or a blog.</source>
        <translation>문서나 직접 만든 슬라이드, 블로그에 넣을 그림입니다.</translation>
    </message>
    <message>
        <source>An animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>A looping GIF that pauses long enough to read each caption.</source>
        <translation>반복 재생되는 GIF입니다. 설명을 읽을 수 있도록 단계마다 멈춥니다.</translation>
    </message>
    <message>
        <source>One slide per step. In PowerPoint, the text is editable and the speaker notes are included.</source>
        <translation>단계마다 슬라이드 한 장입니다. PowerPoint에서는 글을 고칠 수 있고 발표자 노트도 들어 있습니다.</translation>
    </message>
    <message>
        <source>A web page for students</source>
        <translation>학생용 페이지</translation>
    </message>
    <message>
        <source>One file to send by messenger. It works offline in a browser, and has no speaker notes.</source>
        <translation>메신저로 보낼 파일 하나입니다. 인터넷 없이 브라우저에서 열리며 발표자 노트는 빠집니다.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Printable worksheets, with answer keys.</source>
        <translation>인쇄용 학습지와 정답지입니다.</translation>
    </message>
    <message>
        <source>This input</source>
        <translation>지금 입력</translation>
    </message>
    <message>
        <source>Each of the %1 cases</source>
        <translation>케이스 %1개 모두</translation>
    </message>
    <message>
        <source>A different one for each student</source>
        <translation>학생마다 다른 문제</translation>
    </message>
    <message>
        <source>The input: %1</source>
        <translation>입력: %1</translation>
    </message>
    <message>
        <source>Correct: %1</source>
        <translation>정답 칸 %1개</translation>
    </message>
    <message>
        <source>this build of Stepboard cannot write %1</source>
        <translation>이 빌드에서는 %1 형식으로 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>How many programs to check at once (default: the number of cores plus one)</source>
        <translation>동시에 검사할 프로그램 수 (기본값: 코어 수 + 1)</translation>
    </message>
    <message>
        <source>some cards have more digits than others (9 comes after 10 as text)</source>
        <translation>자릿수가 다른 카드가 섞인 경우(문자열로는 9가 10보다 뒤)</translation>
    </message>
    <message>
        <source>“%1” is not known here. Write #include %2 at the top.</source>
        <translation>“%1” 이름을 알 수 없습니다. 맨 위에 #include %2 줄을 넣으세요.</translation>
    </message>
    <message>
        <source>“%1” is a C++ header, but this is a C file. Change its extension to .cpp.</source>
        <translation>“%1” 헤더는 C++용인데 파일 이름은 C로 되어 있습니다. 확장자를 .cpp로 바꾸세요.</translation>
    </message>
    <message>
        <source>The whole input is in “%1”.</source>
        <translation>입력 전체는 “%1” 파일에 있습니다.</translation>
    </message>
    <message>
        <source>It allows Younghee a margin of %1, and Dongsu %2</source>
        <translation>허용 차이를 영희 %1, 동수 %2만큼으로 봅니다</translation>
    </message>
    <message>
        <source>A lead may exceed the rounds left by 2 for Younghee (M), and by 1 for Dongsu (N).</source>
        <translation>점수 차는 남은 라운드 수보다 영희(M)는 2, 동수(N)는 1만큼까지 클 수 있습니다.</translation>
    </message>
    <message>
        <source>there is no display to open a window on. The commands solve, export, generate, check and grade need none.</source>
        <translation>창을 열 디스플레이가 없습니다. solve, export, generate, check, grade 명령은 디스플레이 없이 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A table of its answers for the remaining cards first goes wrong at %1, which should be %2.</source>
        <translation>남은 더미마다 프로그램이 낸 답을 표로 만들면 %1에서 처음 어긋납니다. 맞는 값은 %2입니다.</translation>
    </message>
    <message>
        <source>The picture is left out, as this slide&apos;s input has an error.</source>
        <translation>이 슬라이드의 입력에 오류가 있어 그림을 뺐습니다.</translation>
    </message>
    <message>
        <source>A slide can have only one case, and this input has %1.</source>
        <translation>슬라이드 하나에는 케이스가 하나만 들어가는데, 이 입력에는 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>The input is locked while a question is open. Esc ends the question.</source>
        <translation>질문이 열려 있는 동안에는 입력을 고칠 수 없습니다. Esc를 누르면 질문이 끝납니다.</translation>
    </message>
    <message>
        <source>Ask Me Next Time</source>
        <translation>다음에 묻기</translation>
    </message>
    <message>
        <source>no such program was found</source>
        <translation>그런 프로그램을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>%1, or put its folder beside stepboard.exe</source>
        <translation>%1. 설치할 수 없으면 그 폴더를 stepboard.exe 옆에 두세요</translation>
    </message>
    <message>
        <source>Look for a small input on which a program in C, C++, Python, Java, JavaScript or Kotlin is wrong. It runs in a sandbox.</source>
        <translation>C, C++, Python, Java, JavaScript, Kotlin 프로그램이 틀리는 작은 입력을 찾습니다. 프로그램은 격리해서 실행합니다.</translation>
    </message>
    <message>
        <source>The CPU time limit for one run (default: twice the judge&apos;s for the language)</source>
        <translation>한 번 실행할 때의 CPU 시간 (기본값: 채점 사이트의 그 언어 제한의 두 배)</translation>
    </message>
    <message>
        <source>The memory limit for one run (default: the judge&apos;s for the language)</source>
        <translation>한 번 실행할 때의 최대 메모리 (기본값: 채점 사이트의 그 언어 제한)</translation>
    </message>
    <message>
        <source>Run programs with your own permissions, if no sandbox is available</source>
        <translation>격리할 수 없는 곳에서 프로그램을 내 권한으로 실행합니다</translation>
    </message>
    <message>
        <source>--%1 applies to an input, and this is a lesson</source>
        <translation>--%1 옵션은 입력에만 쓸 수 있는데, 이 파일은 수업입니다</translation>
    </message>
    <message>
        <source>grading was interrupted</source>
        <translation>채점이 중단되었습니다</translation>
    </message>
    <message>
        <source>Stepboard had an internal error: %1</source>
        <translation>Stepboard 내부에서 오류가 났습니다: %1</translation>
    </message>
    <message>
        <source>It never reads its input, and always prints %1.</source>
        <translation>입력을 전혀 읽지 않고 늘 같은 값을 출력합니다: %1</translation>
    </message>
    <message>
        <source>It always prints %1, whatever the input.</source>
        <translation>입력이 무엇이든 늘 같은 값을 출력합니다: %1</translation>
    </message>
    <message>
        <source>It passes the official samples of %1. Is it a program for %2?</source>
        <translation>%1의 예제는 통과합니다. %2 문제를 푸는 프로그램이 맞나요?</translation>
    </message>
    <message>
        <source>It is too slow only when %1: it passes %2 other inputs that are at least as large.</source>
        <translation>%1에만 시간이 초과됩니다. 크기가 같거나 더 큰 다른 입력 %2개는 통과합니다.</translation>
    </message>
    <message>
        <source>The smallest input found on which it runs out of time has %1.</source>
        <translation>시간이 초과되는 입력 가운데 찾아낸 가장 작은 것은 %1입니다.</translation>
    </message>
    <message>
        <source>Apart from that it passes %1 inputs. On a larger one it prints too much, or takes too long, to be judged.</source>
        <translation>그 점을 빼면 입력 %1개를 통과합니다. 더 큰 입력에서는 출력이 너무 많거나 너무 오래 걸려 판정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The answer within its other output is wrong too:</source>
        <translation>다른 출력 사이에 섞여 있는 답도 틀립니다:</translation>
    </message>
    <message>
        <source>No failure in %1 inputs. This does not prove it correct on every input. It took up to %2 s of the %3 s allowed, and %4 MB of the %5 MB.</source>
        <translation>입력 %1개에서 틀리지 않았습니다. 모든 입력에서 맞는다는 증명은 아닙니다. 시간은 제한 %3초 중 최대 %2초, 메모리는 %5 MB 중 최대 %4 MB를 썼습니다.</translation>
    </message>
    <message>
        <source>That is over the judge&apos;s own limit of %1 s, so it may be too slow there.</source>
        <translation>채점 사이트의 제한인 %1초는 넘었으므로 그곳에서는 시간 초과가 날 수 있습니다.</translation>
    </message>
    <message>
        <source>Over the judge&apos;s own time limit</source>
        <translation>채점 사이트의 시간 제한은 넘음</translation>
    </message>
    <message>
        <source>The judge would report a presentation error</source>
        <translation>채점 사이트에서는 출력 형식 오류</translation>
    </message>
    <message>
        <source>It prints without end, or far more than any answer: it was stopped after %1 MB of output, or %2 MB of messages or files.</source>
        <translation>끝없이 출력하거나 답보다 훨씬 많이 출력합니다. 출력이 %1 MB, 또는 메시지나 파일이 %2 MB를 넘어 중단했습니다.</translation>
    </message>
    <message>
        <source>It starts far too many processes or threads.</source>
        <translation>프로세스나 스레드를 너무 많이 만듭니다.</translation>
    </message>
    <message>
        <source>It uses too much memory: more than the %1 MB allowed, most of it on the stack. Either the calls go too deep, or a local array is huge.</source>
        <translation>메모리를 너무 많이 씁니다. 제한인 %1 MB를 넘었고 대부분이 스택입니다. 호출이 너무 깊거나 지역 배열이 너무 큽니다.</translation>
    </message>
    <message>
        <source>It uses too much memory: more than the %1 MB allowed. Look for a huge array, or a loop that adds items without end.</source>
        <translation>메모리를 너무 많이 씁니다. 제한인 %1 MB를 넘었습니다. 너무 큰 배열이나 원소를 끝없이 넣는 반복문을 찾아보세요.</translation>
    </message>
    <message>
        <source>Memory limit exceeded</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>the answer key would replace this file, which has no matching %1. Choose another name</source>
        <translation>정답지가 이 파일을 덮어쓰게 되는데, 짝이 되는 %1 파일이 없습니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>files from an earlier export are still there, and are not part of this one: %1</source>
        <translation>전에 내보낸 파일이 남아 있으며, 이번에 내보낸 것이 아닙니다: %1</translation>
    </message>
    <message>
        <source>the picture “%1” cannot be shown: it must be a PNG or JPEG file of up to %2 pixels a side</source>
        <translation>그림 “%1”을(를) 표시할 수 없습니다. 한 변이 %2픽셀 이하인 PNG나 JPEG 파일이어야 합니다</translation>
    </message>
    <message>
        <source>the picture “%1” cannot be shown: the slide has no picture with that name</source>
        <translation>그림 “%1”을(를) 표시할 수 없습니다. 슬라이드에 그런 이름의 그림이 없습니다</translation>
    </message>
    <message>
        <source>skipped, because the name is not like input1.txt or 1.in: %1</source>
        <translation>이름이 input1.txt나 1.in 같은 꼴이 아니어서 뺀 파일: %1</translation>
    </message>
    <message>
        <source>this is the input file, so it cannot be overwritten. Choose another name</source>
        <translation>이 파일은 입력이므로 덮어쓰지 않습니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>the game lasts more than 100 seconds</source>
        <translation>게임이 100초 넘게 이어지는 경우</translation>
    </message>
    <message>
        <source>programs cannot be run in a sandbox here: %1</source>
        <translation>여기서는 프로그램을 격리할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the sandbox needs Linux</source>
        <translation>Linux에서만 됩니다</translation>
    </message>
    <message>
        <source>install the package bubblewrap</source>
        <translation>bubblewrap 패키지를 설치하세요</translation>
    </message>
    <message>
        <source>AppArmor forbids it. Install Stepboard&apos;s .deb, which has the profile that allows it</source>
        <translation>AppArmor가 막고 있습니다. 이를 허용하는 프로필이 든 Stepboard의 .deb 패키지를 설치하세요</translation>
    </message>
    <message>
        <source>this system must allow user namespaces for bubblewrap (%1)</source>
        <translation>이 시스템이 bubblewrap에 사용자 네임스페이스를 허용해야 합니다 (%1)</translation>
    </message>
    <message>
        <source>this program cannot be checked here, since %1 fails on a program that is known to be right (%2): install %3 again</source>
        <translation>%1 도구가 올바른 프로그램도 처리하지 못해 이 프로그램을 검사할 수 없습니다 (%2). 다시 설치할 것: %3</translation>
    </message>
    <message>
        <source>this program cannot be checked here, since %1 is older than the judge&apos;s and does not accept it (%2): install a newer %3</source>
        <translation>%1 도구가 채점 사이트의 것보다 오래되어 이 프로그램을 받아들이지 않으므로 검사할 수 없습니다 (%2). 새 버전을 설치할 것: %3</translation>
    </message>
    <message>
        <source>Creating the feedback…</source>
        <translation>피드백을 만드는 중…</translation>
    </message>
    <message>
        <source>Erase All Ink</source>
        <translation>필기 전부 지우기</translation>
    </message>
    <message>
        <source>Its answers run together. Print a line break after each.</source>
        <translation>답이 서로 붙어서 나옵니다. 답마다 줄을 바꾸세요.</translation>
    </message>
    <message>
        <source>The judge runs on Linux. In C and C++, write scanf for scanf_s and int main for void main, and leave out Windows.h, conio.h, stdafx.h, getch() and system(&quot;pause&quot;). In JavaScript, split lines at \n alone.</source>
        <translation>채점은 Linux에서 합니다. C와 C++에서는 scanf_s 대신 scanf를, void main 대신 int main을 쓰고 Windows.h, conio.h, stdafx.h, getch(), system(&quot;pause&quot;)는 빼세요. JavaScript에서는 \n만으로 줄을 나누세요.</translation>
    </message>
    <message>
        <source>The judge uses no input or output files. Read standard input, and print to standard output.</source>
        <translation>채점 사이트는 파일을 주지도 읽지도 않습니다. 표준 입력에서 읽고 표준 출력에 쓰세요.</translation>
    </message>
    <message>
        <source>--select needs --json</source>
        <translation>--select는 --json과 함께 써야 합니다</translation>
    </message>
    <message>
        <source>--%1 applies to an input, and none was given</source>
        <translation>--%1 옵션은 입력에만 쓸 수 있는데, 입력이 없습니다</translation>
    </message>
    <message>
        <source>It scores lower with %1, so it was judged with %2. Choose that language when you submit.</source>
        <translation>%1에서는 점수가 더 낮아서 %2에서 채점했습니다. 제출할 때도 이 언어를 고르세요.</translation>
    </message>
    <message>
        <source>You have drawn on “%1”, and an input file cannot store ink. Keep the drawing as a slide in a lesson?</source>
        <translation>“%1”에 필기한 내용은 입력 파일에 저장할 수 없습니다. 수업의 슬라이드로 남길까요?</translation>
    </message>
    <message>
        <source>Keep as a Slide</source>
        <translation>슬라이드로 남기기</translation>
    </message>
    <message>
        <source>the first page could not be started</source>
        <translation>첫 쪽을 시작하지 못했습니다</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>on paper</comment>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>인쇄하는 중…</translation>
    </message>
    <message>
        <source>Print the Answer Keys…</source>
        <translation>정답지 인쇄…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>The animation lasts %1 s.</source>
        <translation>재생 시간은 %1초입니다.</translation>
    </message>
    <message>
        <source>The animation lasts %1 min %2 s.</source>
        <translation>재생 시간은 %1분 %2초입니다.</translation>
    </message>
    <message>
        <source>Crop to the figure</source>
        <translation>그림만 남기고 자르기</translation>
    </message>
    <message>
        <source>%1 files (*.%2);;All files (*)</source>
        <translation>%1 파일 (*.%2);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>These files exist already. Replace them?

%1</source>
        <translation>다음 파일이 이미 있습니다. 덮어쓸까요?

%1</translation>
    </message>
    <message>
        <source>Algorithms, step by step.</source>
        <translation>알고리즘을 한 단계씩 봅니다.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Or drop or paste an input</source>
        <translation>끌어다 놓거나 붙여 넣기</translation>
    </message>
    <message>
        <source>Check a program</source>
        <translation>프로그램 검사</translation>
    </message>
    <message>
        <source>See where it goes wrong</source>
        <translation>어디서 틀리는지 찾아 줍니다</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <translation>학급 채점</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>수업 만들기</translation>
    </message>
    <message>
        <source>Slides with live figures</source>
        <translation>그림이 움직이는 슬라이드</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>인쇄(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>홈(&amp;H)</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>right</source>
        <comment>heading</comment>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>표지</translation>
    </message>
    <message>
        <source>Cover and figure</source>
        <translation>표지와 그림</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>in a slide&apos;s text</comment>
        <translation>표</translation>
    </message>
    <message>
        <source>two to five options</source>
        <translation>보기 2~5개</translation>
    </message>
    <message>
        <source>This lesson has no slides. Press Ctrl+M to add one.</source>
        <translation>이 수업에는 슬라이드가 없습니다. Ctrl+M을 눌러 추가하세요.</translation>
    </message>
    <message>
        <source>Type or paste an input under Figure, on the right.</source>
        <translation>오른쪽의 그림 탭에 입력을 쓰거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>option of a vote</comment>
        <translation>정답</translation>
    </message>
    <message>
        <source>Option %1 is correct</source>
        <translation>보기 %1번이 정답</translation>
    </message>
    <message>
        <source>Ask the question in the slide&apos;s title or words. While you present, tap an option to count a hand.</source>
        <translation>질문은 슬라이드의 제목이나 글에 쓰세요. 발표 중에 보기를 누르면 한 표씩 셉니다.</translation>
    </message>
    <message>
        <source>Steps of this slide</source>
        <translation>이 슬라이드의 단계</translation>
    </message>
    <message>
        <source>Start at step</source>
        <translation>시작 단계</translation>
    </message>
    <message>
        <source>Choose a problem to draw its figure on this slide. You can then change the input, and choose the steps on the timeline.</source>
        <translation>문제를 고르면 이 슬라이드에 그 그림이 나옵니다. 그다음 입력을 바꾸고 타임라인에서 단계를 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>글</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>편집할 항목</translation>
    </message>
    <message>
        <source>Stepboard does not know %1, so the formula shows it as it is typed.</source>
        <translation>모르는 명령이 있어 수식에 입력한 그대로 표시합니다: %1</translation>
    </message>
    <message>
        <source>Drag to the step at which this slide starts</source>
        <translation>이 슬라이드가 시작할 단계로 끄세요</translation>
    </message>
    <message>
        <source>Drag to the step at which this slide ends</source>
        <translation>이 슬라이드가 끝날 단계로 끄세요</translation>
    </message>
    <message>
        <source>Type the words here. Start a line with - for a list, and put a formula between dollar signs: $N^2$</source>
        <translation>여기에 글을 쓰세요. 줄을 -로 시작하면 목록이 되고, 수식은 $N^2$처럼 달러 기호 사이에 씁니다.</translation>
    </message>
    <message>
        <source>the pasted picture cannot be read</source>
        <translation>붙여 넣은 이미지를 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Click to add a title</source>
        <translation>클릭해서 제목 입력</translation>
    </message>
    <message>
        <source>Click to add words</source>
        <translation>클릭해서 글 입력</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>위 첨자</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>아래 첨자</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>분수</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>제곱근</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>굵게</translation>
    </message>
    <message>
        <source>List</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>기호</translation>
    </message>
    <message>
        <source>Lay out as a cover</source>
        <translation>표지로 배치</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여 넣기(&amp;P)</translation>
    </message>
    <message>
        <source>A New Lesson</source>
        <translation>새 수업</translation>
    </message>
    <message>
        <source>Add This View &amp;To</source>
        <translation>이 화면을 추가할 수업(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Title and Words</source>
        <translation>제목과 글(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>표지(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Vote</source>
        <translation>투표(&amp;V)</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>그림: %1</translation>
    </message>
    <message>
        <source>&amp;New Slide</source>
        <translation>새 슬라이드(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit the Title</source>
        <translation>제목 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Insert a P&amp;icture…</source>
        <translation>이미지 삽입(&amp;I)…</translation>
    </message>
    <message>
        <source>Insert a &amp;Table…</source>
        <translation>표 삽입(&amp;T)…</translation>
    </message>
    <message>
        <source>Insert a &amp;Formula</source>
        <translation>수식 삽입(&amp;F)</translation>
    </message>
    <message>
        <source>Ask a &amp;Question</source>
        <translation>질문하기(&amp;Q)</translation>
    </message>
    <message>
        <source>Formula</source>
        <comment>in a slide&apos;s text</comment>
        <translation>수식</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Add to a new lesson</source>
        <translation>새 수업에 추가</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>“%1”에 추가</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>what the class does on a slide</comment>
        <translation>활동</translation>
    </message>
    <message>
        <source>Edit figure</source>
        <translation>그림 편집</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>슬라이드 %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%2쪽 중 %1쪽</translation>
    </message>
    <message>
        <source>Most steps shown</source>
        <translation>최대 단계 수</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>유인물</translation>
    </message>
    <message>
        <source>Each slide once, on A4 paper, with no answers revealed.</source>
        <translation>슬라이드마다 한 번씩, 정답은 빼고 A4 용지에 담습니다.</translation>
    </message>
    <message>
        <source>Six slides to a page</source>
        <translation>한 쪽에 슬라이드 6장</translation>
    </message>
    <message>
        <source>Each slide with its speaker notes</source>
        <translation>슬라이드와 발표자 노트</translation>
    </message>
    <message>
        <source>Width %1%</source>
        <translation>너비 %1%</translation>
    </message>
    <message>
        <source>Automatic Size</source>
        <translation>자동 크기</translation>
    </message>
    <message>
        <source>Put Before the Words</source>
        <translation>글 앞에 놓기</translation>
    </message>
    <message>
        <source>Insert a Row Above</source>
        <translation>위에 행 삽입</translation>
    </message>
    <message>
        <source>Insert a Column to the Left</source>
        <translation>왼쪽에 열 삽입</translation>
    </message>
    <message>
        <source>Delete the Row</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>The first row is the header. Tab goes to the next cell and Enter to the next row. Right-click to insert or delete. Put a formula between dollar signs: $O(N^2)$</source>
        <translation>첫 행은 머리글입니다. Tab은 다음 칸으로, Enter는 다음 행으로 갑니다. 삽입과 삭제는 오른쪽 클릭으로 합니다. 수식은 $O(N^2)$처럼 달러 기호 사이에 씁니다.</translation>
    </message>
    <message>
        <source>that text was not pasted: a slide takes up to %1 characters at a time</source>
        <translation>글을 붙여 넣지 않았습니다: 슬라이드에는 한 번에 %1자까지 넣을 수 있습니다</translation>
    </message>
    <message>
        <source>Present from the &amp;Beginning</source>
        <translation>처음부터 발표(&amp;B)</translation>
    </message>
    <message>
        <source>--%1 does not apply to a program&apos;s run</source>
        <translation>--%1 옵션은 프로그램의 실행에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Draw this program&apos;s run on the input. Steps then count its lines</source>
        <translation>이 프로그램이 입력을 처리하는 과정을 그립니다. 단계는 실행한 줄을 셉니다</translation>
    </message>
    <message>
        <source>Steps recorded: %1.</source>
        <translation>기록한 단계: %1.</translation>
    </message>
    <message>
        <source>It first differs at step %1, on line %2.</source>
        <translation>%1단계, %2행에서 처음 달라집니다.</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>출력: %1</translation>
    </message>
    <message>
        <source>expected a source file, and perhaps an input file</source>
        <translation>소스 파일 하나와, 필요하면 입력 파일 하나를 지정하세요</translation>
    </message>
    <message>
        <source>The problem, by default told from the input. With none, the input is any text</source>
        <translation>문제. 기본값은 입력으로 판단합니다. none이면 어떤 텍스트든 입력이 됩니다</translation>
    </message>
    <message>
        <source>Record a program in C, C++, Python or Java line by line, and say where it first differs from the right run. It runs in a sandbox.</source>
        <translation>C, C++, Python, Java 프로그램을 한 줄씩 기록하고, 올바른 실행과 처음 달라지는 곳을 알려 줍니다. 샌드박스에서 실행합니다.</translation>
    </message>
    <message>
        <source>Right on this input</source>
        <translation>이 입력에서는 정답입니다</translation>
    </message>
    <message>
        <source>Press Check to try it on many inputs and get a score.</source>
        <translation>검사를 누르면 여러 입력으로 시험하고 점수를 매깁니다.</translation>
    </message>
    <message>
        <source>Work out the answer here, and print it.</source>
        <translation>여기서 답을 구해 출력하세요.</translation>
    </message>
    <message>
        <source>Taking a card whenever you may is easy. The hard choice is what to discard, so try every move.</source>
        <translation>점수를 얻을 수 있을 때 얻는 것은 쉽습니다. 무엇을 버릴지가 어려우니, 가능한 수를 모두 시도해 보세요.</translation>
    </message>
    <message>
        <source>Different games reach the same position. Two numbers describe it: how many cards are gone from each pile.</source>
        <translation>다르게 진행해도 같은 상태에 이릅니다. 상태는 두 수, 곧 각 더미에서 없어진 장수로 정해집니다.</translation>
    </message>
    <message>
        <source>Store the best score for each such position in a table. One cell follows from at most three of its neighbours.</source>
        <translation>상태마다 최고 점수를 표에 저장하세요. 한 칸의 값은 이웃한 칸 최대 세 개로 정해집니다.</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>내 %1</translation>
    </message>
    <message>
        <source>By cell</source>
        <translation>칸 단위</translation>
    </message>
    <message>
        <source>Your %1 becomes %2. It should be %3.</source>
        <translation>내 %1 값은 %2입니다. 올바른 값은 %3입니다.</translation>
    </message>
    <message>
        <source>Your %1 becomes %2, but no game reaches that cell.</source>
        <translation>내 %1 값은 %2입니다. 하지만 어떤 게임도 그 칸에 이르지 못합니다.</translation>
    </message>
    <message>
        <source>score to come</source>
        <translation>앞으로 얻을 점수</translation>
    </message>
    <message>
        <source>score so far, always taking</source>
        <translation>지금까지 점수, 얻을 수 있으면 항상 얻음</translation>
    </message>
    <message>
        <source>by the cards left, down to %1</source>
        <translation>남은 카드 수 기준, %1까지</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1부터</translation>
    </message>
    <message>
        <source>right pile first</source>
        <translation>오른쪽 더미 먼저</translation>
    </message>
    <message>
        <source>The table is %1: %2</source>
        <translation>표는 %1: %2</translation>
    </message>
    <message>
        <source>List the possible final scores for K = 2 and K = 3 by hand. Which are missing?</source>
        <translation>K = 2와 K = 3일 때 가능한 최종 점수를 손으로 모두 적어 보세요. 어떤 점수가 빠지나요?</translation>
    </message>
    <message>
        <source>Look at the moment just before the leader&apos;s last point. Could the other player still tie then?</source>
        <translation>앞선 사람이 마지막 점수를 얻기 직전을 보세요. 그때 상대는 아직 동점을 만들 수 있었나요?</translation>
    </message>
    <message>
        <source>That point comes in round max(M, N) at the earliest. Count the other player&apos;s remaining tosses, which depend on who tosses first.</source>
        <translation>그 점수는 빨라야 max(M, N)번째 라운드에 나옵니다. 상대에게 남은 기회를 세어 보세요. 누가 먼저 던지는지에 따라 다릅니다.</translation>
    </message>
    <message>
        <source>Play the game one second at a time. What must you know about the snake to make its next move?</source>
        <translation>게임을 1초씩 진행해 보세요. 뱀을 한 번 움직이려면 무엇을 알아야 하나요?</translation>
    </message>
    <message>
        <source>In one second only two cells change: one at the head, and one at the tail.</source>
        <translation>1초 동안 바뀌는 칸은 머리 쪽 하나와 꼬리 쪽 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Keep the body&apos;s cells in order, so that you can add at one end and remove at the other. Test for a crash before the tail moves, and turn after the move.</source>
        <translation>몸의 칸을 순서대로 저장해, 한쪽 끝에 넣고 다른 쪽 끝에서 뺄 수 있게 하세요. 충돌은 꼬리가 움직이기 전에 확인하고, 방향은 이동한 뒤에 바꿉니다.</translation>
    </message>
    <message>
        <source>Your program writes these cells as %1 and %2.</source>
        <translation>내 프로그램의 좌표로는 각각 %1, %2입니다.</translation>
    </message>
    <message>
        <source>In second %1 your head is at %2. It should be at %3.</source>
        <translation>%1초에 내 뱀의 머리는 %2에 있습니다. %3에 있어야 합니다.</translation>
    </message>
    <message>
        <source>In second %1 the snake hits the wall at %2, and the game should end. Yours goes on to %3.</source>
        <translation>%1초에 뱀이 %2에서 벽에 부딪혀 게임이 끝나야 합니다. 내 뱀은 %3까지 계속 갑니다.</translation>
    </message>
    <message>
        <source>In second %1 the snake hits its body at %2, and the game should end. Yours goes on to %3.</source>
        <translation>%1초에 뱀이 %2에서 자기 몸에 부딪혀 게임이 끝나야 합니다. 내 뱀은 %3까지 계속 갑니다.</translation>
    </message>
    <message>
        <source>Your head gets no further than %1, in second %2. The game should go on until second %3.</source>
        <translation>내 뱀의 머리는 %2초에 %1까지만 갑니다. 게임은 %3초까지 이어져야 합니다.</translation>
    </message>
    <message>
        <source>After second %1, %2 does not hold the cells that the snake is on.</source>
        <translation>%1초가 끝났을 때 %2에 든 칸이 뱀이 놓인 칸과 다릅니다.</translation>
    </message>
    <message>
        <source>Your snake</source>
        <translation>내 뱀</translation>
    </message>
    <message>
        <source>In second %1 your head is at %2.</source>
        <translation>%1초에 내 뱀의 머리는 %2에 있습니다.</translation>
    </message>
    <message>
        <source>By second</source>
        <translation>초 단위</translation>
    </message>
    <message>
        <source>the first of %1</source>
        <translation>%1의 첫 원소</translation>
    </message>
    <message>
        <source>the last of %1</source>
        <translation>%1의 마지막 원소</translation>
    </message>
    <message>
        <source>the newest of %1</source>
        <translation>%1의 가장 새 원소</translation>
    </message>
    <message>
        <source>The head is %1: column first, from %2</source>
        <translation>머리는 %1: 열 먼저, %2부터</translation>
    </message>
    <message>
        <source>The head is %1: row first, from %2</source>
        <translation>머리는 %1: 행 먼저, %2부터</translation>
    </message>
    <message>
        <source>the tracer recorded no line. %1</source>
        <translation>실행 기록기가 한 줄도 기록하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>only programs in Python, C, C++ and Java can be replayed</source>
        <translation>Python, C, C++, Java 프로그램만 재생할 수 있습니다</translation>
    </message>
    <message>
        <source>to replay this program, install %1</source>
        <translation>이 프로그램을 재생하려면 다음을 설치하세요: %1</translation>
    </message>
    <message>
        <source>Line %1 has run.</source>
        <translation>%1행을 실행했습니다.</translation>
    </message>
    <message>
        <source>Line %1 sets %2.</source>
        <translation>%1행을 실행했습니다: %2</translation>
    </message>
    <message>
        <source>%1 steps have been recorded so far.</source>
        <translation>지금까지 %1단계를 기록했습니다.</translation>
    </message>
    <message>
        <source>The recording stops here, after %1 steps. The program runs on past its time limit.</source>
        <translation>기록은 %1단계에서 끝납니다. 프로그램은 시간 제한을 넘겨 계속 실행됩니다.</translation>
    </message>
    <message>
        <source>The recording stops here, after %1 steps. A smaller input may fit whole.</source>
        <translation>기록은 %1단계에서 끝납니다. 입력이 더 작으면 끝까지 기록될 수 있습니다.</translation>
    </message>
    <message>
        <source>The program crashes after reaching line %1.</source>
        <translation>프로그램이 %1행에 이른 뒤 비정상 종료합니다.</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>프로그램이 끝났습니다.</translation>
    </message>
    <message>
        <source>No line has run yet.</source>
        <translation>아직 실행한 줄이 없습니다.</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>호출: %1</translation>
    </message>
    <message>
        <source>Where it first differs</source>
        <translation>처음 달라지는 곳</translation>
    </message>
    <message>
        <source>a program&apos;s run is exported only as PNG, SVG, PDF or GIF</source>
        <translation>프로그램의 실행은 PNG, SVG, PDF, GIF로만 내보낼 수 있습니다</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>규칙대로</translation>
    </message>
    <message>
        <source>Line %1 changes %2 cells of %3 at once.</source>
        <translation>%1행이 %3의 칸 %2개를 한꺼번에 바꿉니다.</translation>
    </message>
    <message>
        <source>All the rows of %1 are one list, made on line %2.</source>
        <translation>%1의 모든 행은 %2행에서 만든 리스트 하나입니다.</translation>
    </message>
    <message>
        <source>No problem</source>
        <translation>문제 없음</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>그림에 표시</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>실행 중…</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>찾을 수 없음</translation>
    </message>
    <message>
        <source>Only the plain variables</source>
        <translation>변수만 표시</translation>
    </message>
    <message>
        <source>Only the plain variables, since Stepboard is not sure which to draw</source>
        <translation>변수만 표시 (어느 변수를 그릴지 확실하지 않음)</translation>
    </message>
    <message>
        <source>The program&apos;s run</source>
        <translation>프로그램의 실행</translation>
    </message>
    <message>
        <source>Run the program to see its variables here, line by line.</source>
        <translation>프로그램을 실행하면 여기에서 변수를 한 줄씩 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2단계</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>줄 단위</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>내 출력</translation>
    </message>
    <message>
        <source>%1 · %2 of 100</source>
        <translation>%1 · %2점</translation>
    </message>
    <message>
        <source>Run shows your program at work on this input. Check tries it on many inputs, and gives a score.</source>
        <translation>실행은 프로그램이 이 입력을 처리하는 과정을 보여 줍니다. 검사는 여러 입력으로 시험하고 점수를 매깁니다.</translation>
    </message>
    <message>
        <source>Run shows the program at work on this input. Choose a problem at the top to check it.</source>
        <translation>실행은 프로그램이 이 입력을 처리하는 과정을 보여 줍니다. 검사하려면 위에서 문제를 고르세요.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Open in a tab</source>
        <translation>탭에서 열기</translation>
    </message>
    <message>
        <source>The program has changed since this result.</source>
        <translation>이 결과가 나온 뒤 프로그램이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: %2 이상 %3 이하</translation>
    </message>
    <message>
        <source>Sample input</source>
        <translation>예제 입력</translation>
    </message>
    <message>
        <source>Sample output</source>
        <translation>예제 출력</translation>
    </message>
    <message>
        <source>Show hint %1 of %2</source>
        <translation>힌트 보기 (%1/%2)</translation>
    </message>
    <message>
        <source>Hint %1. %2</source>
        <translation>힌트 %1. %2</translation>
    </message>
    <message>
        <source>Programs (%1)</source>
        <translation>프로그램 (%1)</translation>
    </message>
    <message>
        <source>Solve it yourself</source>
        <translation>직접 풀어 보기</translation>
    </message>
    <message>
        <source>P&amp;rogram</source>
        <translation>프로그램(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Solve It Yourself</source>
        <translation>직접 풀어 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open a Program…</source>
        <translation>프로그램 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Run on This Input</source>
        <translation>이 입력으로 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>검사(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;Problem</source>
        <translation>문제 보기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find in the Source</source>
        <translation>소스에서 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xport the Run</source>
        <translation>실행 내보내기(&amp;X)</translation>
    </message>
    <message>
        <source>This Step as a Picture…</source>
        <translation>이 단계를 그림으로…</translation>
    </message>
    <message>
        <source>The Whole Run as a GIF…</source>
        <translation>전체 실행을 GIF로…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>these are marks for %1. Choose another file</source>
        <translation>이 파일은 %1의 채점 결과입니다. 다른 파일을 고르세요</translation>
    </message>
    <message>
        <source>expected a problem, and one folder or zip</source>
        <translation>문제와, 폴더 또는 zip 파일 하나가 필요합니다</translation>
    </message>
    <message>
        <source>Grade a class&apos;s programs, each in a sandbox, and print a score for each student.</source>
        <translation>학급의 프로그램을 각각 샌드박스에서 채점하고 학생별 점수를 출력합니다.</translation>
    </message>
    <message>
        <source>A CSV file with the students&apos; numbers and names</source>
        <translation>학생들의 학번과 이름이 든 CSV 파일</translation>
    </message>
    <message>
        <source>Keep the marks in this .stepmarks file, and check only what has changed since</source>
        <translation>채점 결과를 이 .stepmarks 파일에 보관하고, 그 뒤로 바뀐 것만 검사합니다</translation>
    </message>
    <message>
        <source>Write each student&apos;s feedback into this folder, or all of it into one PDF</source>
        <translation>학생별 피드백을 이 폴더에 쓰거나, 모두 PDF 하나에 씁니다</translation>
    </message>
    <message>
        <source>Open inputs, lessons, programs or classes in the window. The flags set the initial view.</source>
        <translation>입력, 수업, 프로그램, 학급을 창에서 엽니다. 옵션으로 처음 보기를 정합니다.</translation>
    </message>
    <message>
        <source>All the rows of a table are one list</source>
        <translation>표의 모든 행이 같은 리스트입니다</translation>
    </message>
    <message>
        <source>no new work was taken in. %1</source>
        <translation>새 제출물을 가져오지 못했습니다. %1</translation>
    </message>
    <message>
        <source>every program has been checked already</source>
        <translation>모든 프로그램을 이미 검사했습니다</translation>
    </message>
    <message>
        <source>a class can have at most %1 files, and this has more</source>
        <translation>한 학급의 파일은 최대 %1개인데, 그보다 많습니다</translation>
    </message>
    <message>
        <source>this file cannot be read</source>
        <translation>이 파일을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>a class&apos;s programs and zips can take at most %1 MiB, and these take more</source>
        <translation>한 학급의 프로그램과 zip 파일은 최대 %1 MiB인데, 그보다 큽니다</translation>
    </message>
    <message>
        <source>zips can be nested at most %1 deep</source>
        <translation>zip 안의 zip은 %1겹까지만 열 수 있습니다</translation>
    </message>
    <message>
        <source>expected a folder or a zip that can be read</source>
        <translation>읽을 수 있는 폴더나 zip 파일이 필요합니다</translation>
    </message>
    <message>
        <source>a class list can have at most a million characters</source>
        <translation>명렬표는 최대 100만 자입니다</translation>
    </message>
    <message>
        <source>line %1: the number %2 is on line %3 too</source>
        <translation>%1행: 학번 %2이(가) %3행에도 있습니다</translation>
    </message>
    <message>
        <source>expected a row for each student, with a number and a name</source>
        <translation>학생마다 학번과 이름이 든 행이 하나씩 필요합니다</translation>
    </message>
    <message>
        <source>expected a CSV file. Save the spreadsheet as CSV, or copy its cells</source>
        <translation>CSV 파일이 필요합니다. 스프레드시트를 CSV로 저장하거나 셀을 복사하세요</translation>
    </message>
    <message>
        <source>nobody has handed in anything</source>
        <translation>제출한 학생이 없습니다</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>선생님 의견</translation>
    </message>
    <message>
        <source>These are lines %1 to %2 of %3.</source>
        <translation>전체 %3줄 중 %1~%2행입니다.</translation>
    </message>
    <message>
        <source>The check gave %1, and your teacher changed the score.</source>
        <translation>검사 점수는 %1점이고, 선생님이 점수를 조정했습니다.</translation>
    </message>
    <message>
        <source>An input on which it fails</source>
        <translation>틀리는 입력</translation>
    </message>
    <message>
        <source>The input is too long to print.</source>
        <translation>입력이 너무 길어 인쇄하지 않았습니다.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>아직 검사하지 않음</translation>
    </message>
    <message>
        <source>What the check found</source>
        <translation>검사 결과</translation>
    </message>
    <message>
        <source>Your program, %1</source>
        <translation>내 프로그램: %1</translation>
    </message>
    <message>
        <source>a verdict for each test group</source>
        <translation>테스트 그룹마다 판정 하나</translation>
    </message>
    <message>
        <source>this is not a file of Stepboard marks</source>
        <translation>Stepboard 채점 파일이 아닙니다</translation>
    </message>
    <message>
        <source>these marks were saved by a newer Stepboard, and need it</source>
        <translation>더 새로운 Stepboard에서 저장한 채점 파일이므로 그 버전이 필요합니다</translation>
    </message>
    <message>
        <source>the marks are damaged: %1</source>
        <translation>채점 파일이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>student %1 is damaged: %2</source>
        <translation>%1번째 학생의 기록이 손상되었습니다: %2</translation>
    </message>
    <message>
        <source>%1 cannot be checked here</source>
        <translation>%1 프로그램은 여기서 검사할 수 없음</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>미제출</translation>
    </message>
    <message>
        <source>No program in %1</source>
        <translation>프로그램 없음: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <comment>of a student</comment>
        <translation>학번</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>의견</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>It is not clear which program is meant</source>
        <translation>어느 프로그램을 채점할지 분명하지 않음</translation>
    </message>
    <message>
        <source>Whose is this?</source>
        <translation>누구의 것인가요?</translation>
    </message>
    <message>
        <source>%1 programs: choose one</source>
        <translation>프로그램 %1개: 하나를 고르세요</translation>
    </message>
    <message>
        <source>new since your edit</source>
        <translation>채점 후 재제출됨</translation>
    </message>
    <message>
        <source>%1 versions</source>
        <translation>버전 %1개</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>노트북</translation>
    </message>
    <message>
        <source>from text</source>
        <translation>텍스트 제출</translation>
    </message>
    <message>
        <source>1 student</source>
        <translation>학생 1명</translation>
    </message>
    <message>
        <source>%1 students</source>
        <translation>학생 %1명</translation>
    </message>
    <message>
        <source>%1 marked</source>
        <translation>채점 %1명</translation>
    </message>
    <message>
        <source>1 question for you</source>
        <translation>확인할 것 1건</translation>
    </message>
    <message>
        <source>%1 questions for you</source>
        <translation>확인할 것 %1건</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>많이 한 실수</translation>
    </message>
    <message>
        <source>this Stepboard was built without libzip. Unpack the zip, and open its folder</source>
        <translation>이 Stepboard는 libzip 없이 빌드되었습니다. 압축을 풀고 그 폴더를 여세요</translation>
    </message>
    <message>
        <source>the zip cannot be read: %1</source>
        <translation>zip 파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>this file is damaged in the zip</source>
        <translation>zip 안의 이 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the zip is locked with a password</source>
        <translation>zip 파일에 암호가 걸려 있습니다</translation>
    </message>
    <message>
        <source>%1: a second look</source>
        <translation>%1 다시 보기</translation>
    </message>
    <message>
        <source>The mistakes that our class made most often</source>
        <translation>우리 반이 가장 많이 한 실수</translation>
    </message>
    <message>
        <source>no programs were found in it (%1)</source>
        <translation>프로그램을 찾지 못했습니다 (%1)</translation>
    </message>
    <message>
        <source>a class&apos;s programs can take at most %1 MiB together, and these take more</source>
        <translation>한 학급의 프로그램은 모두 합쳐 최대 %1 MiB인데, 그보다 큽니다</translation>
    </message>
    <message>
        <source>Make a lesson of these</source>
        <translation>수업으로 만들기</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Give the Files To</source>
        <translation>다른 학생에게 지정</translation>
    </message>
    <message>
        <source>%1 (nothing handed in)</source>
        <translation>%1 (미제출)</translation>
    </message>
    <message>
        <source>A Student of Their Own…</source>
        <translation>별도의 학생으로 두기…</translation>
    </message>
    <message>
        <source>Number and Name…</source>
        <translation>학번과 이름…</translation>
    </message>
    <message>
        <source>Split: These Are Different Students</source>
        <translation>나누기: 서로 다른 학생의 것</translation>
    </message>
    <message>
        <source>Put Back in the Class</source>
        <translation>학급에 다시 넣기</translation>
    </message>
    <message>
        <source>Leave Out: This Is No Student</source>
        <translation>채점에서 제외</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>명렬표</translation>
    </message>
    <message>
        <source>As it is read</source>
        <translation>읽은 결과</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>명렬표 (*.csv *.tsv *.txt);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Copy the students&apos; numbers and names in a spreadsheet, and paste them here.</source>
        <translation>스프레드시트에서 학번과 이름을 복사해 여기에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Open a CSV File…</source>
        <translation>CSV 파일 열기…</translation>
    </message>
    <message>
        <source>Choose the program that counts…</source>
        <translation>점수에 반영할 프로그램 고르기…</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>It is not clear which student handed this in.</source>
        <translation>어느 학생이 낸 것인지 분명하지 않습니다.</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>선생님 의견</translation>
    </message>
    <message>
        <source>Choose a student to see their result, and to write a comment.</source>
        <translation>학생을 고르면 결과를 보고 의견을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Make sure that the problem at the top is the right one, and press Check.</source>
        <translation>위에서 고른 문제가 맞는지 확인하고 검사를 누르세요.</translation>
    </message>
    <message>
        <source>Score (checked: %1)</source>
        <translation>점수 (자동 %1점)</translation>
    </message>
    <message>
        <source>The program that counts</source>
        <translation>점수에 반영할 프로그램</translation>
    </message>
    <message>
        <source>Watch it run</source>
        <translation>실행 보기</translation>
    </message>
    <message>
        <source>All files (*);;Inputs (*.txt *.in *.csv *.md *.json *.prob *.html *.ipynb);;Lessons (*.stepboard);;Classes (*.stepmarks *.zip)</source>
        <translation>모든 파일 (*);;입력 (*.txt *.in *.csv *.md *.json *.prob *.html *.ipynb);;수업 (*.stepboard);;학급 (*.stepmarks *.zip)</translation>
    </message>
    <message>
        <source>A folder or a zip</source>
        <translation>폴더나 zip 파일</translation>
    </message>
    <message>
        <source>Choose the class&apos;s programs</source>
        <translation>학급의 프로그램 고르기</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>zip 파일 (*.zip)</translation>
    </message>
    <message>
        <source>From a &amp;Zip…</source>
        <translation>zip 파일에서(&amp;Z)…</translation>
    </message>
    <message>
        <source>From a &amp;Folder…</source>
        <translation>폴더에서(&amp;F)…</translation>
    </message>
    <message>
        <source>Rows that still have a question for you, or are not checked: %1. Go on anyway?</source>
        <translation>확인할 것이 남았거나 검사하지 않은 행이 %1개 있습니다. 그래도 계속할까요?</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>피드백</translation>
    </message>
    <message>
        <source>Save feedback</source>
        <translation>피드백 저장</translation>
    </message>
    <message>
        <source>There is no feedback to print.</source>
        <translation>인쇄할 피드백이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Grade a Class</source>
        <translation>학급 채점(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Add Late or New Work</source>
        <translation>늦은 제출물 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Class &amp;List…</source>
        <translation>명렬표(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Check What Changed</source>
        <translation>바뀐 것만 검사(&amp;C)</translation>
    </message>
    <message>
        <source>This &amp;Student</source>
        <translation>이 학생(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Watch It Run</source>
        <translation>실행 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Make a Lesson of the Mistakes</source>
        <translation>복습 수업 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>Save CS&amp;V…</source>
        <translation>CSV 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Feed&amp;back</source>
        <translation>피드백 저장(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;One PDF for the Class…</source>
        <translation>학급 전체를 PDF 하나로(&amp;O)…</translation>
    </message>
    <message>
        <source>A PDF for &amp;Each Student…</source>
        <translation>학생마다 PDF 하나씩(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Print Feedback…</source>
        <translation>피드백 인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Print &amp;This Student&apos;s Feedback…</source>
        <translation>이 학생의 피드백 인쇄(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>학급(&amp;C)</translation>
    </message>
    <message>
        <source>Check what changed</source>
        <translation>바뀐 것만 검사</translation>
    </message>
    <message>
        <source>Print feedback</source>
        <translation>피드백 인쇄</translation>
    </message>
    <message>
        <source>“[[0] * n] * n” repeats one list, so a write to one row changes them all. Make a new list for each row, as in “[[0] * n for _ in range(n)]”.</source>
        <translation>“[[0] * n] * n”은 리스트 하나를 되풀이하므로 한 행에 쓰면 모든 행이 바뀝니다. “[[0] * n for _ in range(n)]”처럼 행마다 새 리스트를 만드세요.</translation>
    </message>
    <message>
        <source>Your program, %1. The arrow marks where the trouble shows. Its cause may be elsewhere.</source>
        <translation>내 프로그램: %1. 화살표는 문제가 드러나는 줄입니다. 원인은 다른 줄에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>of all archives, only a zip can be opened. Unpack this one first</source>
        <translation>압축 파일은 zip만 열 수 있습니다. 먼저 압축을 푸세요</translation>
    </message>
    <message>
        <source>A program has come since your score, comment or choice. See whether they still hold.</source>
        <translation>점수, 의견 또는 선택을 정한 뒤에 새 프로그램이 들어왔습니다. 그대로 두어도 되는지 확인하세요.</translation>
    </message>
    <message>
        <source>The calls go too deep. Either the recursion never stops, or its limit must be raised with sys.setrecursionlimit.</source>
        <translation>호출이 너무 깊습니다. 재귀가 끝나지 않거나, sys.setrecursionlimit으로 한도를 늘려야 합니다.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>a worksheet&apos;s code</comment>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Also try discarding both top cards, which leads from (i, j) to (i+1, j+1).</source>
        <translation>두 장을 모두 버려 (i, j)에서 (i+1, j+1)로 가는 경우도 따져 보세요.</translation>
    </message>
    <message>
        <source>Where is the tail just before the crash?</source>
        <translation>부딪히기 직전에 꼬리는 어디에 있나요?</translation>
    </message>
    <message>
        <source>Which cell does the head run into, and what is there?</source>
        <translation>머리는 어느 칸에서 무엇에 부딪히나요?</translation>
    </message>
    <message>
        <source>%1, the wall</source>
        <translation>%1, 벽</translation>
    </message>
    <message>
        <source>%1, its body</source>
        <translation>%1, 자기 몸</translation>
    </message>
    <message>
        <source>After second %1, “%2” has a length of %3. The snake should be %4 long.</source>
        <translation>%1초가 끝났을 때 “%2”의 길이가 %3입니다. 올바른 뱀의 길이는 %4입니다.</translation>
    </message>
    <message>
        <source>%1. The body is in “%2”</source>
        <translation>%1. 몸은 “%2”</translation>
    </message>
    <message>
        <source>new or changed work came from %1</source>
        <translation>새로 내거나 고친 학생: %1</translation>
    </message>
    <message>
        <source>Go to the next question</source>
        <translation>다음 확인할 행으로</translation>
    </message>
    <message>
        <source>Add a blank page to write on</source>
        <translation>필기할 빈 쪽 넣기</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>Purple Pen</source>
        <translation>보라색 펜</translation>
    </message>
    <message>
        <source>Blue Pen</source>
        <translation>파란색 펜</translation>
    </message>
    <message>
        <source>Black or White Pen</source>
        <translation>검은색(흰색) 펜</translation>
    </message>
    <message>
        <source>Blank Page to Write On</source>
        <translation>필기할 빈 쪽</translation>
    </message>
    <message>
        <source>score %1</source>
        <comment>in a node of the tree</comment>
        <translation>%1점</translation>
    </message>
    <message>
        <source>line %1: the spreadsheet has shortened a number to %2. Format that column as text</source>
        <translation>%1행: 스프레드시트가 학번을 %2(으)로 줄였습니다. 그 열의 서식을 텍스트로 바꾸세요</translation>
    </message>
    <message>
        <source>The input is too long: the limit here is %1 characters.</source>
        <translation>입력이 너무 깁니다. 여기서는 %1자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Give only one input.</source>
        <translation>입력은 하나만 쓰세요.</translation>
    </message>
    <message>
        <source>First say what the right answer is.</source>
        <translation>먼저 이 입력의 정답을 적으세요.</translation>
    </message>
    <message>
        <source>Correct: the answer is %1.</source>
        <translation>맞았습니다. 정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Incorrect: the answer is %1.</source>
        <translation>틀렸습니다. 정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Its size is %1, the sum of its numbers. Stepboard&apos;s own input has size %2.</source>
        <translation>입력의 크기(수의 합)는 %1입니다. Stepboard가 찾은 반례의 크기는 %2입니다.</translation>
    </message>
    <message>
        <source>no question, vote or game on the same slide</source>
        <translation>질문, 투표, 게임이 없는 슬라이드</translation>
    </message>
    <message>
        <source>Figure</source>
        <comment>which kind is drawn</comment>
        <translation>표시 방식</translation>
    </message>
    <message>
        <source>points</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>The values of gap and left</source>
        <translation>gap과 left의 값</translation>
    </message>
    <message>
        <source>Add L</source>
        <translation>L 추가</translation>
    </message>
    <message>
        <source>Add D</source>
        <translation>D 추가</translation>
    </message>
    <message>
        <source>Last turn at</source>
        <translation>마지막 전환 시각</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>← popped</source>
        <translation>← 뺌</translation>
    </message>
    <message>
        <source>pushed ←</source>
        <translation>넣음 ←</translation>
    </message>
    <message>
        <source>Find an input on which this program is wrong, and say its right answer. The smaller its numbers, the better.</source>
        <translation>이 프로그램이 틀리는 입력을 만들고 그 정답을 말해 보세요. 수가 작을수록 좋습니다.</translation>
    </message>
    <message>
        <source>The program prints %1, so this input breaks it.</source>
        <translation>프로그램의 출력은 %1이므로 이 입력은 반례입니다.</translation>
    </message>
    <message>
        <source>The mistake: %1. %2</source>
        <translation>실수: %1. %2</translation>
    </message>
    <message>
        <source>The program gets this input right, so try another.</source>
        <translation>프로그램도 이 입력은 맞힙니다. 다른 입력을 만들어 보세요.</translation>
    </message>
    <message>
        <source>A program with one mistake</source>
        <translation>실수가 하나 있는 프로그램</translation>
    </message>
    <message>
        <source>differs</source>
        <comment>a line of code</comment>
        <translation>다른 줄</translation>
    </message>
    <message>
        <source>Break it: %1</source>
        <translation>반례 찾기: %1</translation>
    </message>
    <message>
        <source>Reason, shown with the answer</source>
        <translation>정답과 함께 보여 줄 이유</translation>
    </message>
    <message>
        <source>Draw these panels large</source>
        <translation>이 패널을 크게 그리기</translation>
    </message>
    <message>
        <source>Try another input</source>
        <translation>다른 입력 만들기</translation>
    </message>
    <message>
        <source>Another program</source>
        <translation>다른 프로그램</translation>
    </message>
    <message>
        <source>Best size: %1</source>
        <translation>최고 기록: 크기 %1</translation>
    </message>
    <message>
        <source>&amp;Break It</source>
        <translation>반례 찾기(&amp;B)</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>반례 찾기</translation>
    </message>
    <message>
        <source>Wrongly accepted</source>
        <translation>가능하다고 잘못 답함</translation>
    </message>
    <message>
        <source>Wrongly refused</source>
        <translation>불가능하다고 잘못 답함</translation>
    </message>
    <message>
        <source>One such input is “%1”, where a slash starts a new line. Its answer is %2.</source>
        <translation>예를 들어 입력 “%1”(/는 줄 바꿈)의 정답은 %2입니다.</translation>
    </message>
    <message>
        <source>Show the last step</source>
        <translation>마지막 단계 보기</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>내 답: %1</translation>
    </message>
    <message>
        <source>Found so far: %1</source>
        <translation>지금까지 찾은 점수: %1</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>그림 크게 보기</translation>
    </message>
    <message>
        <source>In class, students play this game. This is one example, move by move.</source>
        <translation>수업에서는 학생이 직접 해 봅니다. 여기서는 한 판을 예로 차례차례 보여 줍니다.</translation>
    </message>
    <message>
        <source>This game scores %1, the best possible score.</source>
        <translation>이 게임은 %1점으로, 가능한 최고 점수입니다.</translation>
    </message>
    <message>
        <source>This game scores %1 of %2. Move %3 was the first to lose points: with the cards %4 and %5, “%6” can earn %7 more, but “%8” can earn %9.</source>
        <translation>최고 %2점 중 %1점입니다. %3번째 선택에서 처음 손해를 봤습니다. 카드가 %4, %5일 때 “%6” 선택은 앞으로 %7점, “%8” 선택은 %9점입니다.</translation>
    </message>
    <message>
        <source>%1 is possible, with the tosses %2.</source>
        <translation>%1은(는) 가능합니다. 던지는 순서: %2</translation>
    </message>
    <message>
        <source>These margins get every score right.</source>
        <translation>이 허용 차이로는 모든 점수가 맞습니다.</translation>
    </message>
    <message>
        <source>To run it all the same, add --no-confine.</source>
        <translation>그래도 실행하려면 --no-confine 옵션을 붙이세요.</translation>
    </message>
    <message>
        <source>A program can read your files and use the network. A test just now showed that it cannot change your files, but that does not hold on a disk without permissions, such as most USB sticks.</source>
        <translation>프로그램이 내 파일을 읽고 네트워크를 쓸 수 있습니다. 방금 시험해 보니 내 파일을 바꾸지는 못하지만, 대부분의 USB 메모리처럼 권한 설정이 없는 디스크는 보호되지 않습니다.</translation>
    </message>
    <message>
        <source>Without a sandbox, a program can read, change and delete your files, and use the network.</source>
        <translation>격리하지 않으면 프로그램이 내 파일을 읽거나 바꾸거나 지울 수 있고, 네트워크도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Run programs on this PC, now and from now on?</source>
        <translation>앞으로 이 PC에서 프로그램을 실행할까요?</translation>
    </message>
    <message>
        <source>Run it with your own permissions?</source>
        <translation>내 권한으로 실행할까요?</translation>
    </message>
    <message>
        <source>Work this out on paper. The last step shows one answer.</source>
        <translation>종이에 직접 풀어 보세요. 마지막 단계에서 답 하나를 보여 줍니다.</translation>
    </message>
    <message>
        <source>No printer is installed. Add one, or save a PDF instead.</source>
        <translation>설치된 프린터가 없습니다. 프린터를 추가하거나 PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>At %1, %2 has %3 with %4, and is not beaten yet. The mistake stops the game there, and so refuses %5.</source>
        <translation>%1에서 %2는 %3점이고, 아직 지지 않았습니다. 그런데 이 실수는 %4 졌다고 보고 게임을 끝내므로, %5도 불가능하다고 답합니다.</translation>
    </message>
    <message>
        <source>At %1, %2 has %3 with %4, and is beaten. The mistake lets the game go on, and so accepts %5.</source>
        <translation>%1에서 %2는 %3점이고 %4 이미 졌습니다. 그런데 이 실수는 게임을 계속하므로 %5도 가능하다고 답합니다.</translation>
    </message>
    <message>
        <source>ended at %1: answer %2</source>
        <translation>%1에서 종료: 답은 %2</translation>
    </message>
    <message>
        <source>%1 is possible</source>
        <translation>%1: 가능</translation>
    </message>
    <message>
        <source>%1 is impossible</source>
        <translation>%1: 불가능</translation>
    </message>
    <message>
        <source>Missed (dashed): %1</source>
        <translation>빠뜨림(점선): %1</translation>
    </message>
    <message>
        <source>Wrong (crossed): %1</source>
        <translation>틀림(가위표): %1</translation>
    </message>
    <message>
        <source>You have found them all: %1</source>
        <translation>모두 찾았습니다: %1</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>아래로 내리기</translation>
    </message>
</context>
</TS>
