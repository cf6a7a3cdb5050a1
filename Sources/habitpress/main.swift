import Commands
import Foundation

exit(Habitpress.run(Array(CommandLine.arguments.dropFirst())))
