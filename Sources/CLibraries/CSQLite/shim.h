#include <sqlite3.h>

/* Swift cannot call a variadic function. Apple's SQLite starts in the defensive mode, which ignores writable_schema. */
static inline int allow_schema_edits(sqlite3 *database) {
  return sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 0, (int *)0);
}
