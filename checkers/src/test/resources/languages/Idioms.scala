import java.io.{File, FileInputStream}

case class Item(name: String, count: Int)

class Idioms(prefix: String) {
  lazy val trimmed: String = prefix.trim

  class Inner { def size: Int = trimmed.length }

  def matchedAfterUse(item: Item): Int = {
    val count = item.count
    item match { case Item(name, _) => name.length + count }
  }

  def usedAfterMatch(item: Item): Int = (item match { case Item("a", _) => 1; case _ => 2 }) + item.count

  def stringSwitch(text: String): Int =
    (text match { case "a" => 1; case "b" => 2; case "c" => 3; case _ => 4 }) + text.length

  def typePattern(text: String): Int = (text: Any) match { case _: CharSequence => 0; case _ => text.length }

  def equal(left: String, right: String): Int = if (left == right) 0 else left.length + right.length

  def required(text: String): Int = { require(text != null); text.length }

  def nothing(text: String): Int = { if (text == null) sys.error("none"); text.length }

  def closed(file: File): Int = { val input = new FileInputStream(file); try input.read() finally input.close() }

  def unclosed(file: File): Int = new FileInputStream(file).read() // expect: resource-leak

  def listed(folder: File): Int = folder.listFiles().length // expect: null-dereference

  def tested(text: String): Int = {
    if (text == null) println("none")
    text.length // expect: null-dereference
  }
}

trait Shape { def asCircle: Circle = this.asInstanceOf[Circle] }
final class Circle extends Shape
final class Square extends Shape
