// Any working Kotlin builds and runs this.
fun main(arguments: Array<String>) {
    println(readLine()!!.toInt() + 1)
}
