# Writes INPUT as a C array of little-endian 64-bit words, its length first. Words compile several
# times faster than bytes, and unlike .incbin they work with every compiler.
file(SIZE ${INPUT} size)
file(READ ${INPUT} hex HEX)
math(EXPR padding "(8 - ${size} % 8) % 8")
string(REPEAT "00" ${padding} zeros)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words
       "${hex}${zeros}")
file(WRITE ${OUTPUT} "const unsigned long long ${SYMBOL}[] = {${size},\n${words}};\n")
