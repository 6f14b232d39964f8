// Command stock-ledger adds deliveries to a ledger and prints the stock.
package main

import (
	"bufio"
	"database/sql"
	"fmt"
	"log"
	"os"
	"strings"
)

type delivery struct {
	Item  sql.NullString
	Count sql.NullInt64
	Batch sql.NullString
}

type totals struct {
	Item  sql.NullString
	Count sql.NullInt64
}

type row interface{ Scan(dest ...any) error }

// fields is a line of comma-separated values. An empty one is NULL.
type fields []string

func (f fields) Scan(dest ...any) error {
	for i, d := range dest {
		var value any
		if i < len(f) && f[i] != "" {
			value = f[i]
		}
		if err := d.(sql.Scanner).Scan(value); err != nil {
			return err
		}
	}
	return nil
}

func readDelivery(r row) (d delivery, err error) {
	err = r.Scan(&d.Item, &d.Count, &d.Batch)
	return d, err
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: stock-ledger file:PATH[?mode=ro] < DELIVERIES")
	}
	ledger, err := openJournal(os.Args[1])
	check(err)
	var added []delivery
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		d, err := readDelivery(fields(strings.Split(lines.Text(), ",")))
		check(err)
		added = append(added, d)
	}
	check(appendAll(ledger, added))
	all, err := readAll[totals](ledger)
	check(err)
	stock := map[string]int64{}
	for _, t := range all {
		stock[t.Item.String] += t.Count.Int64
	}
	fmt.Println(stock)
}
