//===- IndexLibrary.cpp - Turns bitcode libraries into a LibraryIndex -----===//

// Usage: lanecc-index OUTPUT TRIPLE INPUT...
// If several inputs define a symbol, the first one wins.

#include "backend/Extract.h"
#include "codegen/LibraryIndex.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace lanecc;
using namespace llvm;

/// Fewer would repeat a module's fixed tables more often; more would have a
/// compile parse the declarations of functions that it does not use.
static constexpr size_t SymbolsPerShard = 8;

static void replaceAliasesWithCopies(Module &M) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    ValueToValueMapTy Map;
    Function *Copy =
        CloneFunction(cast<Function>(Alias.getAliaseeObject()), Map);
    Copy->setLinkage(GlobalValue::ExternalLinkage);
    Copy->takeName(&Alias);
    Alias.replaceAllUsesWith(Copy);
    Alias.eraseFromParent();
  }
}

/// ROCm's Clang spelled out the generic address space in mangled names.
static void remangle(Function &F) {
  constexpr std::string_view Generic = "U3AS0";
  std::string Name = F.getName().str();
  for (size_t At = 0; (At = Name.find(Generic, At)) != Name.npos;)
    Name.erase(At, Generic.size());
  F.setName(Name);
}

/// A compile sets these attributes, or infers them. They are slow to read.
static bool isLeftToCompile(StringRef Attribute) {
  return Attribute.starts_with("amdgpu-no-") ||
         is_contained({"target-cpu", "target-features", "frame-pointer",
                       "amdgpu-waves-per-eu", "uniform-work-group-size",
                       "denormal-fp-math", "denormal-fp-math-f32"},
                      Attribute);
}

/// Makes every symbol linkable by name, and leaves it no opinion on the GPU.
static void normalize(Module &M, const Triple &Target, StringRef Stem) {
  StripDebugInfo(M);
  while (!M.named_metadata_empty())
    M.eraseNamedMetadata(&*M.named_metadata_begin());
  M.setTargetTriple(Target);
  M.setDataLayout(Target.computeDataLayout());
  M.setSourceFileName("");
  replaceAliasesWithCopies(M);

  for (auto [Number, Symbol] : enumerate(M.global_objects())) {
    if (Symbol.hasLocalLinkage())
      Symbol.setName("__" + Stem + "." + Twine(Number) + "." +
                     Symbol.getName());
    Symbol.setLinkage(GlobalValue::ExternalLinkage);
    Symbol.setComdat(nullptr);
  }
  for (Function &F : M) {
    remangle(F);
    for (const Attribute &Each : F.getAttributes().getFnAttrs())
      if (Each.isStringAttribute() && isLeftToCompile(Each.getKindAsString()))
        F.removeFnAttr(Each.getKindAsString());
  }
}

static void addShards(const Module &M, StringSet<> &Defined,
                      std::vector<LibraryIndex::Shard> &Shards) {
  // In this order, the overloads that a kernel uses together are neighbours.
  std::vector<const GlobalObject *> Symbols;
  for (const GlobalObject &Symbol : M.global_objects())
    if (!Symbol.isDeclaration() && !Symbol.getName().starts_with("llvm.") &&
        Defined.insert(Symbol.getName()).second)
      Symbols.push_back(&Symbol);
  std::ranges::sort(Symbols, {}, &GlobalObject::getName);

  for (ArrayRef Rest(Symbols); !Rest.empty();) {
    ArrayRef Group = Rest.take_front(SymbolsPerShard);
    Rest = Rest.drop_front(Group.size());
    LibraryIndex::Shard &Shard = Shards.emplace_back();
    for (const GlobalObject *Symbol : Group)
      Shard.Symbols.emplace_back(Symbol->getName());
    const std::unique_ptr<Module> Part = extractSymbols(M, Group);
    // A callee's attributes come with its definition, or from LLVM.
    for (Function &F : *Part)
      if (F.isDeclaration() &&
          (F.isIntrinsic() || !M.getFunction(F.getName())->isDeclaration()))
        F.setAttributes({});
    Shard.Bitcode = serialize(*Part);
  }
}

int main(int Argc, char **Argv) {
  if (Argc < 4) {
    errs() << "usage: lanecc-index OUTPUT TRIPLE INPUT...\n";
    return EXIT_FAILURE;
  }

  StringSet<> Defined;
  std::vector<LibraryIndex::Shard> Shards;
  for (StringRef Path : ArrayRef(Argv + 3, Argv + Argc)) {
    LLVMContext Context;
    SMDiagnostic ParseError;
    std::unique_ptr<Module> M = parseIRFile(Path, ParseError, Context);
    if (!M) {
      ParseError.print(Argv[0], errs());
      return EXIT_FAILURE;
    }
    normalize(*M, Triple(Argv[2]), sys::path::stem(Path));
    addShards(*M, Defined, Shards);
  }

  ExitOnError("lanecc-index: ")(writeToOutput(Argv[1], [&](raw_ostream &OS) {
    LibraryIndex::write(Shards, OS);
    return Error::success();
  }));
}
