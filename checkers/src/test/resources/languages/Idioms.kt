import java.io.File
import java.io.FileInputStream
import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.withLock
import kotlin.coroutines.suspendCoroutine
import kotlin.reflect.typeOf

enum class Color { RED, GREEN }

class Plain(val lock: ReentrantLock) {
  lateinit var late: String

  fun safeCall(text: String?) = text?.length ?: 0

  fun asserted(text: String?) = text?.trim()!!.length

  fun lateLength() = late.length

  fun share(text: String = "a", parts: Int = 4) = text.length / parts

  fun defaults() = share() + share(parts = 2)

  fun exhaustive(color: Color): Int {
    var name: String? = null
    when (color) {
      Color.RED -> name = "red"
      Color.GREEN -> name = "green"
    }
    return name.length
  }

  fun used(file: File) = FileInputStream(file).use { it.read() }

  fun unclosed(file: File) = file.bufferedReader().readText() // expect: resource-leak

  fun anyEmpty(names: List<String>) = firstEmpty(names)

  private fun firstEmpty(names: List<String>) = names.any { it.isEmpty() }

  inline fun <T> locked(action: () -> T) = lock.withLock(action)

  inline fun <reified T> typeName() = typeOf<T>().toString()

  fun inLambda(folders: List<File>) = folders.map {
    it.listFiles().size // expect: null-dereference
  }

  fun inInlinedBody(folder: File) = count(folder) // expect: null-dereference
}

inline fun count(folder: File) =
  folder.list().size // expect: null-dereference

interface Gate {
  suspend fun isOpen(): Boolean
}

class Suspending(val lock: ReentrantLock) {
  suspend fun pause(): String = suspendCoroutine {}

  suspend fun resumed(text: String, parts: Int) = pause().length + text.length / parts

  suspend fun isShut(gate: Gate) = !gate.isOpen()

  suspend fun heldAcross() {
    lock.lock()
    try {
      pause()
    } finally {
      lock.unlock()
    }
  }

  suspend fun usedAcross(file: File) = FileInputStream(file).use { pause().length + it.read() }

  suspend fun leakedAcross(file: File): Int {
    val input = FileInputStream(file) // expect: resource-leak
    pause()
    return input.read()
  }

  fun inLambda(folder: File): suspend () -> Int = {
    val files = folder.listFiles()
    pause()
    files.size // expect: null-dereference
  }

  suspend inline fun twice(gate: Gate, action: () -> Unit) {
    if (gate.isOpen() && gate.isOpen()) action()
  }
}
