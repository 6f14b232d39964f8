// Command csv-query sums the hours of a time sheet, which it reads as a database.
package main

import (
	"database/sql"
	"fmt"
	"log"
	"os"
	"reflect"
)

type shift struct {
	Project string
	Hours   float64
}

// selectAll reads each row into the fields of a T, in their order.
func selectAll[T any](db *sql.DB, table string) ([]T, error) {
	rows, err := db.Query("SELECT * FROM " + table)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		v := reflect.ValueOf(&item).Elem()
		dest := make([]any, v.NumField())
		for i := range dest {
			dest[i] = v.Field(i).Addr().Interface()
		}
		if err := rows.Scan(dest...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: csv-query csv:DIR TABLE")
	}
	db, err := sql.Open("csv", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	shifts, err := selectAll[shift](db, os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	hours := map[string]float64{}
	for _, s := range shifts {
		hours[s.Project] += s.Hours
	}
	fmt.Println(hours)
}
