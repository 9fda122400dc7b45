# Compiles translations/ into the window. The target update_translations collects new texts.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS engines/*.h engines/*.cpp cpp/*.h cpp/*.cpp qml/*.qml)
list(FILTER translated_sources EXCLUDE REGEX /cpp/console/)
list(JOIN translated_sources "\n" listing)
set(translated_list ${PROJECT_BINARY_DIR}/translated-sources.txt)
file(CONFIGURE OUTPUT ${translated_list} CONTENT "@listing@\n" @ONLY)

# There is a language for each file.
set(english translations/gameverse_en.ts)
file(GLOB others CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} translations/gameverse_*.ts)
list(REMOVE_ITEM others ${english})
list(TRANSFORM others REPLACE "^.*gameverse_(.+)\\.ts$" "\\1" OUTPUT_VARIABLE other_languages)
qt_add_lrelease(gameverse_ui TS_FILES ${english} ${others} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
# Each start reads every file for its language's name, which costs nothing if none must be unpacked.
qt_add_resources(gameverse_ui translations PREFIX /i18n BASE ${PROJECT_BINARY_DIR} FILES ${compiled}
    OPTIONS -no-compress)

# The test of the translations runs this too. Without the headers, a text's context would lack its namespace.
set(collect_texts $<TARGET_FILE:Qt6::lupdate> @${translated_list} -silent -locations none -no-obsolete
    -I ${PROJECT_SOURCE_DIR}/engines -I ${PROJECT_SOURCE_DIR}/cpp
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=pluralPhrase)

# English is the source language, so its file holds only the plural forms.
add_custom_target(update_translations
    COMMAND ${collect_texts} -pluralonly -ts ${english}
    COMMAND ${collect_texts} -ts ${others}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM
)
