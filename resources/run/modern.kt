// This uses what the judge's Kotlin allowed, up to version 1.6.
fun main() {
    println(ArrayDeque(listOf(readln().toInt(), 1)).sumOf { it })
}
