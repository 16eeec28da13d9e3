import groovy.transform.CompileStatic

class Dynamic {
  def safeCall(text) { text?.length() ?: text.size() }
}

@CompileStatic
class Static {
  int safeCall(String text) { (text?.length() ?: 0) + text.length() }

  int truth(List<String> names) { int size = names.size(); names ? size : 0 }

  int asserted(String text) { assert text != null; text.length() }

  int overList(List<String> names) { for (String name in names) { println name }; names.size() }

  int overArray(String[] names) { for (String name in names) { println name }; names.length }

  int spread(List<String> names) { names*.length().size() + names.size() }

  int implicitParameter(File file) { new FileInputStream(file).withCloseable { it.read() } }

  int unclosed(File file) { new FileInputStream(file).read() } // expect: resource-leak

  int listed(File folder) { folder.listFiles().length } // expect: null-dereference

  int tested(String text) {
    if (text == null) { println 'none' }
    text.length() // expect: null-dereference
  }
}
