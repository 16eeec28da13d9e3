package org.springframework.jdbc.core;

import java.util.List;
import java.util.Map;

public abstract class JdbcTemplate {
    public abstract List<Map<String, Object>> queryForList(String sql, Object... arguments);

    public abstract int update(String sql, Object... arguments);
}
