//===- PreludeManifest.h - What a precompiled prelude relies on -----------===//

#ifndef LANECC_FRONTEND_PRELUDEMANIFEST_H
#define LANECC_FRONTEND_PRELUDEMANIFEST_H

#include "base/Options.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanecc {

class Installation;

/// The text that Clang reads before a source: the macros of the target and of
/// the command line, and the -include files.
struct Predefines {
  explicit Predefines(llvm::StringRef Text);

  /// Each macro's last #define line.
  llvm::MapVector<llvm::StringRef, llvm::StringRef> Macros;
  /// The #include lines. The first is the prelude's.
  llvm::SmallVector<llvm::StringRef> Includes;
};

/// A manifest is a text file beside a precompiled prelude. It has a version and
/// then these parts, in this order, with a form feed between them.
struct PreludeManifest {
  /// The language's options, but for those that only set macros.
  llvm::StringRef Language;
  llvm::StringRef PredefinedText;
  /// The words that would change the prelude if they were macros, or were not,
  /// and the predefined macros that it expands. There is a space on each side
  /// of each.
  llvm::StringRef Mentioned, Expanded;
  /// A stamp of each header, one to a line.
  llvm::StringRef Files;
  /// The size of the precompiled file.
  llvm::StringRef Size;
  /// The row of PreludeWriter.cpp's table from which it was made.
  llvm::StringRef Recipe;
  /// The folder of the C++ library's headers.
  llvm::StringRef Library;

  /// There is nothing if \p Text is of another version.
  static std::optional<PreludeManifest> parse(llvm::StringRef Text);
  std::string print() const;
};

std::string describeLanguage(const clang::CompilerInstance &Clang);

/// The size, time and hash of the file at \p Path, and then the path, which is
/// relative if it lies in \p Folder.
std::string stampFile(llvm::StringRef Path, llvm::StringRef Folder);

/// Whether each file still has the text that it had. One is read only if it has
/// another time, as after a copy. Those in \p Folder change only along with the
/// stamps, when lanecc is installed again, so a process checks them once.
bool matchesStamps(llvm::StringRef Stamps, llvm::StringRef Folder);

/// The size of the file at \p Path, as a manifest has it.
std::string sizeOfFile(llvm::StringRef Path);

/// Makes the prelude of \p Recipe again, from today's headers, as \p Path.
void remakePrelude(llvm::StringRef Recipe, llvm::StringRef Path,
                   const Installation &Install);

/// Which of the precompiled preludes could serve \p Clang.
std::string preludeVariant(const clang::CompilerInstance &Clang,
                           Builtins Predeclared);

} // namespace lanecc

#endif // LANECC_FRONTEND_PRELUDEMANIFEST_H
