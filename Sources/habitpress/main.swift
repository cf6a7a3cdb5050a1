import Commands
import Foundation

// Nothing is buffered, and `exit` would tear libraries down under a thread that may still be loading fonts.
_exit(Habitpress.run(Array(CommandLine.arguments.dropFirst())))
