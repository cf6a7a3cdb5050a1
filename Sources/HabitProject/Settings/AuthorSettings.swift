import DataTree
import Diagnostics
import Markup

/// Whose page it is.
package struct AuthorSettings: Sendable {
  package enum Key: String, CaseIterable {
    case name, avatar, bio, links
  }

  package var name: String?
  package var bio: String?
  /// The path of a picture.
  package var avatar: SiteSettings.Choice?
  package var links: [NamedLink] = []

  /// A map, or just the name.
  init(_ node: Node, resolving resolved: (String) -> String) throws {
    guard node.fields != nil else {
      name = try node.string()
      return
    }
    try node.readFields(noun: "author setting") { (key: Key, value) in
      switch key {
      case .name: name = try value.string()
      case .bio: bio = try value.string()
      case .links: links = try value.list().map(NamedLink.init)
      case .avatar:
        guard try !value.string().contains("://") else {
          throw value.error("pages load nothing from other hosts", hint: "save the picture, and give its path")
        }
        avatar = SiteSettings.Choice(resolved(try value.string()), at: value.place)
      }
    }
  }
}

/// A link to somewhere outside the site.
package struct NamedLink: Sendable {
  private enum Key: String, CaseIterable {
    case name, url
  }

  package let name: String
  package let url: String

  init(_ node: Node) throws {
    let values: [Key: Node] = try node.keyedFields(noun: "link setting")
    guard let name = try values[.name]?.string(), let address = values[.url] else {
      throw node.error("a link needs 'name' and 'url'")
    }
    self.name = name
    url = try address.string().trimmed
    // Anything else would be read from wherever the page happens to be.
    guard url.hasSafeScheme, url.contains(":") || url.hasPrefix("/") else {
      throw address.error("\(url.quoted) is not a link's address", hint: "begin it with https://, mailto: or /")
    }
  }
}
