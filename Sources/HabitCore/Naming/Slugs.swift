import Diagnostics
import Foundation

/// Names as folder names and addresses.
package enum Slugs {
  /// Lower-case letters and digits of any script, joined by hyphens. Empty when the name has none.
  package static func plain(_ name: String) -> String {
    var slug: String = ""
    var needsHyphen: Bool = false
    let isASCII: Bool = name.utf8.allSatisfy { $0 < 0x80 }
    for character in (isASCII ? name : name.precomposedStringWithCanonicalMapping).lowercased()
    where character != "'" && character != "’" {
      guard character.isLetter || character.isNumber, !character.unicodeScalars.contains("\u{FE0F}") else {
        needsHyphen = !slug.isEmpty
        continue
      }
      if slug.utf8.count + character.utf8.count > 80 { break }
      slug += (needsHyphen ? "-" : "") + String(character)
      needsHyphen = false
    }
    return slug
  }

  /// A different slug for each name. Earlier names keep the plain one, so adding a later name moves nothing.
  package static func unique(for names: [String], fallback: String, taken: Set<String> = []) -> [String] {
    var used: Set<String> = taken
    var owners: [String: String] = [:]
    var copies: [String: Int] = [:]
    return names.map { name in
      var base: String = plain(name)
      if base.isEmpty || owners[base, default: name] != name {
        base = (base.nonEmpty ?? fallback) + "-" + String(Fingerprint(name).description.prefix(6))
      }
      owners[base] = name
      var slug: String = base

      while !used.insert(slug).inserted {
        copies[base, default: 1] += 1
        slug = "\(base)-\(copies[base, default: 1])"
      }
      return slug
    }
  }

  /// In the order of `habits`. Slugs go by age, so reordering habits moves no page.
  package static func assign(to habits: [Habit]) -> [String] {
    var slugs: [String] = Array(repeating: "", count: habits.count)
    var chosen: Set<String> = []
    let byAge: [Int] = habits.indices.sorted {
      (habits[$0].createdOn?.number ?? .min, habits[$0].id) < (habits[$1].createdOn?.number ?? .min, habits[$1].id)
    }
    for index in byAge {
      if let slug = habits[index].slug.map(plain)?.nonEmpty, chosen.insert(slug).inserted { slugs[index] = slug }
    }
    let open: [Int] = byAge.filter { slugs[$0].isEmpty }
    let made: [String] = unique(for: open.map { habits[$0].slug ?? habits[$0].name }, fallback: "habit", taken: chosen)
    for (index, slug) in zip(open, made) { slugs[index] = slug }
    return slugs
  }
}
