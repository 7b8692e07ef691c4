cmake_policy(VERSION 4.4)

# Properties, unlike variables, are seen from every folder.
set_property(GLOBAL PROPERTY _lanecc_header [[
// Made by lanecc_embed_kernels() from @source@.
#pragma once
#include <stddef.h>

#ifndef LANECC_EMBEDDED_IMAGE
#define LANECC_EMBEDDED_IMAGE
// A zero byte follows the data, so that PTX is a string.
struct lanecc_embedded_image {
  const char *target;
  const unsigned char *data;
  size_t size;
};
#endif

#ifdef __cplusplus
extern "C" {
#endif
extern const struct lanecc_embedded_image @symbol@[@count@];
#ifdef __cplusplus
}
#endif
]])

set_property(GLOBAL PROPERTY _lanecc_array [[
alignas(16) static const unsigned char image@index@[] = {
#embed "@index@.image" suffix(, 0)
};
]])

# Compiles one source for each of arg_TARGETS, and then makes an object of the
# images. lanecc makes that too, so the project needs no particular language,
# and no compiler cache can overlook the embedded files.
function(_lanecc_embed_source target source folder flags)
  cmake_path(GET source FILENAME name)
  string(MAKE_C_IDENTIFIER "${name}" symbol)
  set(work "${folder}/${symbol}")
  get_property(taken TARGET ${target} PROPERTY LANECC_SYMBOLS)
  if(symbol IN_LIST taken)
    message(FATAL_ERROR "${target} has two kernel files that would both be named ${symbol}")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LANECC_SYMBOLS ${symbol})

  get_property(header_template GLOBAL PROPERTY _lanecc_header)
  get_property(array_template GLOBAL PROPERTY _lanecc_array)
  set(images "")
  set(table "")
  set(text "#include \"../${name}.h\"\n")
  foreach(gpu IN LISTS arg_TARGETS)
    list(LENGTH images index)
    set(image "${work}/${index}.image")
    list(APPEND images "${image}")
    add_custom_command(OUTPUT "${image}" DEPFILE "${image}.d"
      COMMAND lanecc::lanecc "${source}" --offload-arch=${gpu} --offload-device-only
              ${flags} -MD -MF "${image}.d" -o "${image}"
      DEPENDS "${source}" "$<TARGET_FILE:lanecc::lanecc>"
      COMMENT "Compiling ${name} for ${gpu}" COMMAND_EXPAND_LISTS VERBATIM)
    string(CONFIGURE "${array_template}" array @ONLY)
    string(APPEND text "${array}")
    string(APPEND table "  {\"${gpu}\", image${index}, sizeof image${index} - 1},\n")
  endforeach()

  list(LENGTH images count)
  string(APPEND text "const struct lanecc_embedded_image ${symbol}[] = {\n${table}};\n")
  file(CONFIGURE OUTPUT "${work}/images.c" CONTENT "${text}" @ONLY)
  file(CONFIGURE OUTPUT "${folder}/${name}.h" CONTENT "${header_template}" @ONLY)
  add_custom_command(OUTPUT "${work}/images.o"
    COMMAND lanecc::lanecc -std=c23 -fPIC -c "${work}/images.c" -o "${work}/images.o"
    DEPENDS "${work}/images.c" ${images}
    COMMENT "Embedding ${name}" VERBATIM)
  target_sources(${target} PRIVATE "${work}/images.o")
endfunction()

# lanecc_embed_kernels(<target> SOURCES <file>... [TARGETS <gpu>...] [OPTIONS <flag>...])
#
# For reduce.cl, the target gets the header "reduce.cl.h", which declares the
# array reduce_cl: an image for each of TARGETS, by default LANECC_TARGETS. The
# target's include folders and definitions apply.
function(lanecc_embed_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;TARGETS;OPTIONS")
  if(NOT arg_TARGETS)
    set(arg_TARGETS "${LANECC_TARGETS}")
  endif()
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR NOT arg_TARGETS)
    message(FATAL_ERROR "lanecc_embed_kernels needs SOURCES, and TARGETS or LANECC_TARGETS")
  endif()
  string(REPLACE "," ";" arg_TARGETS "${arg_TARGETS}")

  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(macros "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,INCLUDE,.>")
  set(flags "-I$<JOIN:${includes},$<SEMICOLON>-I>"
            "$<$<BOOL:${macros}>:-D$<JOIN:${macros},$<SEMICOLON>-D>>" ${arg_OPTIONS})
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.kernels")
  target_include_directories(${target} PRIVATE "${folder}")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    _lanecc_embed_source(${target} "${source}" "${folder}" "${flags}")
  endforeach()
endfunction()
