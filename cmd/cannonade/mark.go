package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene"
)

var marksFile = outputKind{"a table of marks", regexp.MustCompile(`^\x{FEFF}?name,score,out of,`).Match}

func newMarkCommand() *cobra.Command {
	var out string
	var force bool
	cmd := &cobra.Command{
		Use:   "mark FILE...",
		Short: "Mark pupils' hand-ins, and write one CSV",
		Long: `Mark fires each pupil's shots again, and writes CSV with a row for each pupil:
the name and the score, and for each question the mark, the tries used and the
last try's figures. A name that a spreadsheet could take for a formula or a
number starts with an apostrophe.

FILE is a text file with any number of hand-ins in it, such as a saved message,
or a folder of such files. A hand-in holds its assignment, so the one that most
of them are for is marked, unless you add its .toml file or its built-in name.
Of two hand-ins by one pupil, the one that goes on from the other is kept.

A hand-in that is damaged, or for another assignment, is named on standard error
and the rest are marked. The exit status is then 1, or 2 if none was marked.`,
		Example: `  cannonade mark hand-ins/ > marks.csv
  cannonade mark week3.toml *.txt --out marks.csv    # and show the table`,
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) == 0 {
				return errors.New("name the hand-ins, as in: cannonade mark hand-ins/")
			}
			if out != "" {
				if err := marksFile.check(out, force); err != nil {
					return fmt.Errorf("cannot save the marks: %w", err)
				}
			}
			sheet, unmarked := scene.MarkHomework(names...)
			for _, err := range unmarked {
				tell(cmd, "%v", err)
			}
			if sheet == nil {
				return errors.New("no hand-in was marked")
			}
			if err := writeMarks(cmd.OutOrStdout(), out, sheet); err != nil || len(unmarked) == 0 {
				return err
			}
			return exitError{exitNoSolution, fmt.Errorf("%d not marked", len(unmarked))}
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write the CSV to `FILE`, and show a table")
	cmd.Flags().BoolVar(&force, "force", false, "let --out replace a file of another kind")
	return cmd
}

func writeMarks(w io.Writer, path string, sheet []byte) error {
	if path == "" {
		_, err := w.Write(sheet)
		return err
	}
	if err := os.WriteFile(path, sheet, 0o666); err != nil {
		return fmt.Errorf("cannot save the marks: %w", err)
	}
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(sheet, []byte("\ufeff")))).ReadAll()
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, record := range records {
		for i, cell := range record {
			if i < 3 || strings.HasSuffix(records[0][i], " mark") {
				fmt.Fprint(table, strings.TrimSuffix(cell, " mark"), "\t")
			}
		}
		fmt.Fprintln(table, record[len(record)-1])
	}
	return errors.Join(err, table.Flush())
}
