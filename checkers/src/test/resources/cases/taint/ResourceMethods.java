// JAX-RS parameters reach a JPA query.
package taint;

import jakarta.persistence.EntityManager;
import jakarta.ws.rs.QueryParam;
import java.util.List;

public class ResourceMethods {
    private EntityManager entities;

    public ResourceMethods(EntityManager entities) {
        this.entities = entities;
    }

    public List<?> byTitle(@QueryParam("title") String title) {
        return entities.createQuery("FROM Book WHERE title = '" + title + "'").getResultList(); // expect: sql-injection
    }

    public List<?> byBoundTitle(@QueryParam("title") String title) {
        return entities.createQuery("FROM Book WHERE title = :title").setParameter("title", title).getResultList();
    }

    public List<?> byYear(@QueryParam("year") Integer year) {
        return entities.createQuery("FROM Book WHERE year = " + year).getResultList();
    }

    public List<?> notRemote(String title) {
        return entities.createQuery("FROM Book WHERE title = '" + title + "'").getResultList();
    }
}
