// Input reaches an LDAP filter and an XPath expression.
package taint;

import javax.naming.NamingException;
import javax.naming.directory.DirContext;
import javax.naming.directory.SearchControls;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpressionException;
import org.springframework.web.bind.annotation.RequestParam;
import org.w3c.dom.Document;

public class Lookups {
    public void person(@RequestParam String uid, DirContext directory) throws NamingException {
        directory.search("ou=people", "(uid=" + uid + ")", new SearchControls()).close(); // expect: ldap-injection
    }

    public void personByArgument(@RequestParam String uid, DirContext directory) throws NamingException {
        directory.search("ou=people", "(uid={0})", new Object[] {uid}, new SearchControls()).close();
    }

    public String price(@RequestParam String item, XPath xpath, Document prices) throws XPathExpressionException {
        return xpath.evaluate("//item[@name='" + item + "']/price", prices); // expect: xpath-injection
    }

    public String priceByVariable(@RequestParam String item, XPath xpath, Document prices)
            throws XPathExpressionException {
        xpath.setXPathVariableResolver(variable -> item);
        return xpath.evaluate("//item[@name=$item]/price", prices);
    }
}
