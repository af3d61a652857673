/* Lets GCC build a program that was written for Visual Studio, to see whether its algorithm is right. It is
   never used for a verdict. It also stands in for each header that only Windows has. */
#ifndef STEPBOARD_VISUAL_STUDIO_H
#define STEPBOARD_VISUAL_STUDIO_H

#include <stdio.h>
#include <stdlib.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fprintf_s fprintf
#define freopen_s(result, ...) ((*(result) = freopen(__VA_ARGS__)) == NULL)
#define fopen_s(result, ...) ((*(result) = fopen(__VA_ARGS__)) == NULL)
#define getch() 0
#define _getch() 0
#define __int64 long long
/* The return type that stands before `main` goes to another declaration. */
#define main(...)                                                                                            \
    stepboard_unused(void);                                                                                  \
    int main(__VA_ARGS__)

#endif
