#include <microhttpd.h>

// Swift cannot call a variadic C function.
static inline const union MHD_DaemonInfo *bound_port(struct MHD_Daemon *daemon) {
  return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT);
}
